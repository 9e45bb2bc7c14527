// Runs foundation-stratum on 127.0.0.1, behind a make-believe node.
//
//   node pool.js ALGORITHM HEIGHT [CERTIFICATE KEY]
//
// Each line of input is the height of a new block, and the end of input ends the pool. Each line of
// output is JSON: first {"port"}, then {"verdict", "height", "login", "error"} for every share.
'use strict';

const { once } = require('node:events');
const http = require('node:http');
const net = require('node:net');
const path = require('node:path');
const readline = require('node:readline');
const foundation = require('foundation-stratum');

const LOOPBACK = '127.0.0.1';
// About 11 hashes a share.
const DIFFICULTY = 2.5e-9;

const [algorithm, firstHeight, certificate, key] = process.argv.slice(2);
let height = Number(firstHeight);

/** @typedef {{id: unknown, method: string, params: unknown[]}} Call */

/**
 * @param {Call} call
 * @returns {{id: unknown, result: unknown, error: unknown}}
 */
function answer({ id, method, params }) {
  /** @type {Record<string, unknown>} */
  const results = {
    getpeerinfo: [],
    getmininginfo: {},
    getblockchaininfo: { chain: 'main', difficulty: 65536 },
    getnetworkinfo: { protocolversion: 70028, connections: 0 },
    validateaddress: { isvalid: true, address: params[0] },
    getblocktemplate: {
      version: 0x30000000,
      height,
      previousblockhash: height.toString(16).padStart(64, '0'),
      bits: '1b00ffff',
      target: '000000000000ffff'.padEnd(64, '0'),
      curtime: Math.floor(Date.now() / 1000),
      coinbasevalue: 250000000000,
      coinbaseaux: { flags: '' },
      transactions: [],
    },
  };
  // The pool probes for submitblock, and takes this error to mean that it exists.
  const error = method in results ? null : { code: -1, message: 'not here' };
  return { id, result: results[method] ?? null, error };
}

/** @returns {Promise<number>} The node's port. */
async function startNode() {
  const node = http.createServer(async (request, response) => {
    const calls = JSON.parse(Buffer.concat(await request.toArray()).toString());
    response.end(JSON.stringify(Array.isArray(calls) ? calls.map(answer) : answer(calls)));
  });
  await once(node.listen(0, LOOPBACK), 'listening');
  return portOf(node);
}

/**
 * @param {net.Server} server
 * @returns {number}
 */
function portOf(server) {
  return /** @type {net.AddressInfo} */ (server.address()).port;
}

/**
 * The pool would listen on every interface, and has no setting for that.
 * @returns {void}
 */
function confineToLoopback() {
  const listen = net.Server.prototype.listen;
  /**
   * @this {net.Server}
   * @param {number} port
   * @param {() => void} done
   * @returns {net.Server}
   */
  function confined(port, done) {
    return listen.call(this, { port, host: LOOPBACK }, done);
  }
  Object.assign(net.Server.prototype, { listen: confined });
}

/**
 * @param {object} line
 * @returns {void}
 */
function report(line) {
  console.log(JSON.stringify(line));
}

/**
 * @param {number} nodePort
 * @returns {void}
 */
function startPool(nodePort) {
  const range = { initial: DIFFICULTY, minimum: DIFFICULTY, maximum: DIFFICULTY };
  const port = {
    port: 0,
    enabled: true,
    tls: Boolean(certificate),
    difficulty: { ...range, targetTime: 15, retargetTime: 90, variance: 0.3 },
  };
  const settings = {
    name: 'local',
    p2p: { enabled: false },
    banning: { time: 5, invalidPercent: 1, checkThreshold: 1e6, purgeInterval: 300 },
    ports: [port],
    settings: { blockRefreshInterval: 100, connectionTimeout: 600, jobRebroadcastTimeout: 30 },
    primary: {
      address: 'RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9FV',
      recipients: [],
      daemons: [{ host: LOOPBACK, port: nodePort, username: 'u', password: 'p' }],
      coin: {
        name: algorithm,
        version: 1,
        rewards: { type: '' },
        mainnet: {},
        testnet: {},
        algorithms: { mining: algorithm, block: 'sha256d', coinbase: 'sha256d' },
      },
    },
  };
  // The pool looks for these files in ./certificates.
  const [certFile, keyFile] = [certificate, key].map((file) => path.relative('certificates', file ?? ''));
  const pool = foundation.create(
    settings,
    { tls: { cert: certFile, key: keyFile } },
    (_ip, _port, _login, _auxiliary, _password, done) => done({ error: null, authorized: true }),
    (error) => console.error(error),
  );
  pool.on('started', () => {
    // The pool finds a miner's difficulty by the port that it connected to.
    port.port = portOf(pool.stratum.stratumServers[0]);
    report({ port: port.port });
  });
  pool.on('share', (share, verdict) => {
    report({ verdict, height: share.height, login: share.addrPrimary, error: share.error });
  });
  pool.setupPool();
}

readline
  .createInterface(process.stdin)
  .on('line', (line) => (height = Number(line)))
  .on('close', () => process.exit());

startNode().then((nodePort) => {
  confineToLoopback();
  startPool(nodePort);
});
