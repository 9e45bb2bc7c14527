// The part of the package that pool.js uses. It ships no types of its own.
declare module 'foundation-stratum' {
  import { Server } from 'node:net';

  interface Share {
    height?: number;
    addrPrimary: string;
    error?: string;
  }

  interface Pool {
    stratum: { stratumServers: Record<number, Server> };
    setupPool(): void;
    on(event: 'started', listener: () => void): void;
    on(event: 'share', listener: (share: Share, verdict: 'valid' | 'stale' | 'invalid') => void): void;
  }

  type Authorize = (
    ip: string,
    port: number,
    login: string,
    auxiliary: string | null,
    password: string,
    done: (outcome: { error: null; authorized: boolean }) => void,
  ) => void;

  function create(pool: object, portal: object, authorize: Authorize, onError: (error: string) => void): Pool;
}
