//! Draws the tray icon from strokes that are fitted to the pixels of each size, since no typeface
//! keeps three digits sharp in 16 pixels.

use crate::text;
use egui::{Pos2, Vec2, pos2, vec2};

/// The picture that the tray icon shows. Each kind differs in shape as well as colour, and has its
/// own background, so it reads the same on a light taskbar as on a dark one.
#[derive(Clone, Debug, PartialEq)]
pub enum IconKind {
    Stopped,
    /// Hearth is getting ready to mine.
    Busy,
    /// Hearth is earning at this rate, which has up to three digits, or two and a point.
    Figure(String),
    /// Hearth is mining at this rate, with no share accepted yet.
    Unconfirmed(String),
    /// Hearth is mining at this rate, and there is an alert.
    Troubled(String),
    /// Practice or a benchmark is running, at this rate once there is one.
    Unpaid(Option<String>),
    Paused,
    Failed,
}

/// A colour as red, green and blue bytes.
type Colour = [u8; 3];

const ORANGE: (Colour, Colour) = ([0xff, 0x9d, 0x45], [0x1d, 0x0c, 0x02]);
const LILAC: (Colour, Colour) = ([0xc9, 0xb8, 0xff], [0x1a, 0x10, 0x3a]);
const GREY: (Colour, Colour) = ([0x5c, 0x61, 0x69], [0xe6, 0xe8, 0xeb]);
const BLUE: (Colour, Colour) = ([0x2b, 0x6c, 0xc4], [0xff; 3]);
const RED: (Colour, Colour) = ([0xcc, 0x25, 0x25], [0xff; 3]);

impl IconKind {
    /// Returns the number that [`text::hashrate`] begins with, rounded to fit the icon.
    pub fn figure(rate: f64) -> String {
        let (value, _) = text::scaled(rate);
        let decimals = usize::from(value < 9.95);
        format!("{value:.decimals$}")
    }

    /// Returns the icon as a square of RGBA pixels, `side` of them across.
    pub fn draw(&self, side: usize) -> Vec<u8> {
        let size = side as f32;
        let unit = size / 16.0;
        let bar = |from: Pos2, to: Pos2, width: f32| Stroke {
            from: from * unit,
            to: to * unit,
            radius: width * unit / 2.0,
        };
        let dot = |at: Pos2, width| bar(at, at, width);
        let dots = || [3.5, 8.0, 12.5].map(|x| dot(pos2(x, 8.0), 3.2)).into();
        let ((tile, ink), strokes) = match self {
            Self::Stopped => (GREY, flame(unit)),
            Self::Busy => (ORANGE, dots()),
            Self::Unpaid(None) => (LILAC, dots()),
            Self::Unpaid(Some(figure)) => (LILAC, lettering(figure, size)),
            Self::Unconfirmed(figure) => (GREY, lettering(figure, size)),
            Self::Troubled(figure) => (RED, lettering(figure, size)),
            Self::Figure(figure) => (ORANGE, lettering(figure, size)),
            Self::Paused => (
                BLUE,
                [5.5, 10.5]
                    .map(|x| bar(pos2(x, 4.5), pos2(x, 11.5), 3.0))
                    .into(),
            ),
            Self::Failed => (
                RED,
                vec![
                    bar(pos2(8.0, 3.5), pos2(8.0, 8.0), 2.8),
                    dot(pos2(8.0, 12.5), 3.0),
                ],
            ),
        };

        let coverage = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
        let corner = if matches!(self, Self::Troubled(_)) {
            0.5
        } else {
            3.0
        } * unit;
        let half = Vec2::splat(size / 2.0);
        // The tile of unpaid work has a row of notches along its top and bottom.
        let is_hole = |centre: Pos2| {
            let is_at_edge = (centre.y - half.y).abs() > 6.0 * unit;
            matches!(self, Self::Unpaid(_)) && is_at_edge && (centre.x / unit + 3.0) % 4.0 >= 2.0
        };
        let pixel = |index: usize| {
            let centre = pos2((index % side) as f32 + 0.5, (index / side) as f32 + 0.5);
            let into_corner =
                ((centre.to_vec2() - half).abs() - half + Vec2::splat(corner)).max(Vec2::ZERO);
            let inked = strokes
                .iter()
                .map(|stroke| coverage(stroke.distance(centre)))
                .fold(0.0, f32::max);
            let [red, green, blue] = [0, 1, 2].map(|channel| {
                egui::lerp(f32::from(tile[channel])..=f32::from(ink[channel]), inked)
            });
            [
                red,
                green,
                blue,
                255.0 * coverage(into_corner.length() - corner) * f32::from(!is_hole(centre)),
            ]
            .map(|value| value.round() as u8)
        };
        (0..side * side).flat_map(pixel).collect()
    }
}

/// A line with round ends, in pixels.
struct Stroke {
    from: Pos2,
    to: Pos2,
    radius: f32,
}

impl Stroke {
    /// Returns the distance from the stroke's edge to `point`, which is negative inside the stroke.
    fn distance(&self, point: Pos2) -> f32 {
        let line = self.to - self.from;
        let along = (point - self.from).dot(line) / line.length_sq().max(f32::EPSILON);
        point.distance(self.from + line * along.clamp(0.0, 1.0)) - self.radius
    }
}

/// Returns the strokes of a flame with two tongues, each a row of shrinking discs.
fn flame(unit: f32) -> Vec<Stroke> {
    const DISCS: u8 = 24;
    let tongue = |root: Pos2, radius: f32, tip: Pos2, sway: f32| {
        (0..=DISCS).map(move |disc| {
            let up = f32::from(disc) / f32::from(DISCS);
            let at = (root.lerp(tip, up) + vec2(sway * up * (1.0 - up), 0.0)) * unit;
            Stroke {
                from: at,
                to: at,
                radius: radius * (1.03 - up) * unit,
            }
        })
    };
    tongue(pos2(8.0, 10.2), 3.9, pos2(7.8, 1.8), 3.0)
        .chain(tongue(pos2(6.6, 10.2), 2.5, pos2(4.9, 5.4), -2.0))
        .collect()
}

/// The line that draws each digit, as points on a grid with columns `a` to `e` and rows `0` to `8`.
/// Columns `b` and `d` and rows 1 and 7 are a bevel's width in from the edge, and rows 3 and 5 are
/// that far from the middle.
const DIGITS: [&str; 10] = [
    "b0 d0 e1 e7 d8 b8 a7 a1 b0",
    "a2 c0 c8 a8 e8",
    "a1 b0 d0 e1 e3 a7 a8 e8",
    "a1 b0 d0 e1 e3 d4 c4 d4 e5 e7 d8 b8 a7",
    "a0 a4 b5 e5 e0 e8",
    "e0 a0 a4 d4 e5 e7 d8 b8 a7",
    "d0 b0 a1 a7 b8 d8 e7 e5 d4 a4",
    "a0 e0 e2 c6 c8",
    "b4 a3 a1 b0 d0 e1 e3 d4 b4 a5 a7 b8 d8 e7 e5 d4",
    "b8 d8 e7 e1 d0 b0 a1 a3 b4 e4",
];

fn lettering(figure: &str, size: f32) -> Vec<Stroke> {
    let whole = |sixteenths: f32| (sixteenths * size / 16.0).round();
    let (pen, width, gap, height) = match (figure.len(), figure.contains('.')) {
        (..=2, _) => (whole(1.9), whole(5.9), whole(1.6), whole(12.0)),
        (_, true) => (whole(1.7), whole(5.0), whole(0.9), whole(12.0)),
        (_, false) => (whole(1.4), (size * 0.265).round(), whole(0.9), whole(11.0)),
    };
    let advance = |character| gap + if character == b'.' { pen } else { width };
    let mut left = ((size + gap - figure.bytes().map(advance).sum::<f32>()) / 2.0).floor();
    let top = ((size - height) / 2.0).floor();

    let (right, bottom) = (width - pen, height - pen);
    let (middle, bevel) = ((bottom / 2.0).floor(), (right / 4.0).round());
    let columns = [0.0, bevel, (right / 2.0).round(), right - bevel, right];
    let rows = [
        0.0,
        bevel,
        middle / 2.0,
        middle - bevel,
        middle,
        middle + bevel,
        (middle + bottom) / 2.0,
        bottom - bevel,
        bottom,
    ];

    let mut strokes = Vec::new();
    for character in figure.bytes() {
        let line = if character.is_ascii_digit() {
            DIGITS[usize::from(character - b'0')]
        } else {
            "a8 a8"
        };
        let place = |point: &[u8]| {
            let (column, row) = (usize::from(point[0] - b'a'), usize::from(point[1] - b'0'));
            pos2(left + columns[column], top + rows[row]) + Vec2::splat(pen / 2.0)
        };
        let points: Vec<_> = line.as_bytes().chunks(3).map(place).collect();
        strokes.extend(points.array_windows().map(|&[from, to]| Stroke {
            from,
            to,
            radius: pen / 2.0,
        }));
        left += advance(character);
    }
    strokes
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_rate_is_rounded_to_fit() {
        for (rate, figure) in [
            (31.6e6, "32"),
            (9.44e6, "9.4"),
            (9.96e6, "10"),
            (412.0, "412"),
            (999.7e3, "1.0"),
            (0.0, "0.0"),
        ] {
            assert_eq!(IconKind::figure(rate), figure);
        }
    }

    #[test]
    fn every_figure_stays_inside_the_tile_at_every_size() {
        for size in (16..=64).map(|side| side as f32) {
            for figure in ["88", "8.8", "888"] {
                for Stroke { from, radius, .. } in lettering(figure, size) {
                    let inside = radius..=size - radius;
                    assert!(
                        inside.contains(&from.x) && inside.contains(&from.y),
                        "{figure} at {size}"
                    );
                }
            }
        }
    }

    #[test]
    fn paid_troubled_and_unpaid_figures_differ_in_outline() {
        let figure = || "31".to_owned();
        let looks = [
            IconKind::Figure(figure()),
            IconKind::Troubled(figure()),
            IconKind::Unpaid(Some(figure())),
        ];
        let outline = |icon_kind: IconKind| {
            Vec::from_iter(icon_kind.draw(16).chunks(4).map(|it| it[3] > 127))
        };
        assert_eq!(HashSet::from(looks.map(outline)).len(), 3);
    }

    /// Only pixels that are mostly ink count, so neither colour nor a faint edge tells two apart.
    #[test]
    fn looks_and_digits_differ_in_shape_at_16_pixels() {
        let mut looks = vec![
            IconKind::Stopped,
            IconKind::Busy,
            IconKind::Paused,
            IconKind::Failed,
        ];
        for digit in 0..10 {
            looks.extend(
                [
                    format!("1{digit}"),
                    format!("1.{digit}"),
                    format!("11{digit}"),
                ]
                .map(IconKind::Figure),
            );
        }
        let shape = |icon_kind: &IconKind| {
            let pixels = icon_kind.draw(16);
            let tile = pixels[4 * 8];
            pixels
                .chunks(4)
                .map(|pixel| {
                    pixel[0]
                        .abs_diff(tile)
                        .max(pixel[1].abs_diff(pixels[4 * 8 + 1]))
                        > 100
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(
            looks.iter().map(shape).collect::<HashSet<_>>().len(),
            looks.len()
        );
    }
}
