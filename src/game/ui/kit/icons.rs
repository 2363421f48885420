//! Icons, painted as strokes on a square from -10 to 10. The font has none.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::drawing::Kit;

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    Play,
    Games,
    Sliders,
    Exit,
    Home,
    Undo,
    Redo,
    Again,
    Bulb,
    List,
    Book,
    Menu,
    Left,
    Right,
    ArrowLeft,
    ArrowRight,
    Close,
    Flag,
    Equal,
    Tally,
    Flip,
    Eye,
    Link,
    Medal,
    Shelf,
    Folder,
    Paste,
    Copy,
    Export,
    Pencil,
    Speech,
    Bin,
    Lens,
    Graph,
    Branch,
    First,
    Last,
    Plus,
    Minus,
    Up,
    Down,
    Tick,
    Person,
    Keyboard,
    Map,
    Sun,
    Lock,
    Pouch,
}

type Strokes = Vec<Vec<Vec2>>;

fn lines(lines: &[&[(f32, f32)]]) -> Strokes {
    lines.iter().map(|line| line.iter().map(|&point| point.into()).collect()).collect()
}

/// Angles are in degrees, clockwise from the right.
pub fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Vec<Vec2> {
    (0..=20u8)
        .map(|step| Vec2::from(centre) + Vec2::from_angle(from.lerp(to, f32::from(step) / 20.0).to_radians()) * radius)
        .collect()
}

fn with(mut strokes: Strokes, more: impl IntoIterator<Item = Vec<Vec2>>) -> Strokes {
    strokes.extend(more);
    strokes
}

fn mirrored(icon: Icon) -> Strokes {
    icon.strokes().into_iter().map(|line| line.into_iter().map(|point| point.with_x(-point.x)).collect()).collect()
}

impl Icon {
    fn strokes(self) -> Strokes {
        match self {
            Self::Medal => with(
                lines(&[&[(-3., -1.), (-7., -9.)], &[(-7., -9.), (7., -9.)], &[(7., -9.), (3., -1.)]]),
                [arc((0., 4.), 5.5, 0., 360.)],
            ),
            Self::Play => lines(&[&[(-5., -8.), (8., 0.)], &[(8., 0.), (-5., 8.)], &[(-5., 8.), (-5., -8.)]]),
            Self::Games => [(-5., -5.), (5., -5.), (-5., 5.), (5., 5.)].map(|centre| arc(centre, 3.3, 0., 360.)).into(),
            Self::Sliders => with(
                lines(&[
                    &[(-9., -5.), (0., -5.)],
                    &[(6., -5.), (9., -5.)],
                    &[(-9., 5.), (-6., 5.)],
                    &[(0., 5.), (9., 5.)],
                ]),
                [arc((3., -5.), 3., 0., 360.), arc((-3., 5.), 3., 0., 360.)],
            ),
            Self::Exit => with(lines(&[&[(0., -9.), (0., 0.)]]), [arc((0., 1.), 8., -50., 230.)]),
            Self::Home => lines(&[&[(-9., 0.), (0., -8.), (9., 0.)], &[(-6., -2.), (-6., 8.), (6., 8.), (6., -2.)]]),
            Self::Undo => with(
                lines(&[&[(-4., -8.), (-8., -4.), (-4., 0.)], &[(-8., -4.), (2., -4.)], &[(2., 8.), (-3., 8.)]]),
                [arc((2., 2.), 6., -90., 90.)],
            ),
            Self::Again => with(lines(&[&[(7.5, -9.), (7.5, -3.5), (2., -3.5)]]), [arc((0., 0.), 8., 15., 333.)]),
            Self::Bulb => with(
                lines(&[&[(-3.6, 2.), (-3., 5.), (3., 5.), (3.6, 2.)], &[(-2., 9.), (2., 9.)]]),
                [arc((0., -3.), 6.2, 125., 415.)],
            ),
            Self::List => {
                [-6., 0., 6.].into_iter().flat_map(|y| lines(&[&[(-8., y), (-7.5, y)], &[(-3., y), (8., y)]])).collect()
            }
            Self::Book => lines(&[
                &[(0., -5.), (-4., -7.), (-9., -7.), (-9., 6.), (-4., 6.), (0., 8.)],
                &[(0., -5.), (4., -7.), (9., -7.), (9., 6.), (4., 6.), (0., 8.)],
                &[(0., -5.), (0., 8.)],
            ]),
            Self::Menu => [-6., 0., 6.].map(|y| vec![vec2(-8., y), vec2(8., y)]).into(),
            Self::Left => lines(&[&[(3., -7.), (-4., 0.), (3., 7.)]]),
            Self::ArrowLeft => lines(&[&[(-1., -7.), (-8., 0.), (-1., 7.)], &[(-8., 0.), (8., 0.)]]),
            Self::Redo => mirrored(Self::Undo),
            Self::Right => mirrored(Self::Left),
            Self::ArrowRight => mirrored(Self::ArrowLeft),
            Self::Close => lines(&[&[(-6., -6.), (6., 6.)], &[(6., -6.), (-6., 6.)]]),
            Self::Flag => lines(&[
                &[(-6., 9.), (-6., -8.), (8., -8.)],
                &[(8., -8.), (4., -3.5), (8., 1.)],
                &[(8., 1.), (-6., 1.)],
            ]),
            Self::Equal => lines(&[&[(-7., -3.5), (7., -3.5)], &[(-7., 3.5), (7., 3.5)]]),
            Self::Tally => {
                with(lines(&[&[(-9., 4.), (9., -4.)]]), [-5., 0., 5.].map(|x| vec![vec2(x, -8.), vec2(x, 8.)]))
            }
            Self::Flip => lines(&[
                &[(-4., 8.), (-4., -8.)],
                &[(-8., -4.), (-4., -8.), (0., -4.)],
                &[(4., -8.), (4., 8.)],
                &[(0., 4.), (4., 8.), (8., 4.)],
            ]),
            Self::Link => with(
                lines(&[&[(-3., 3.), (3., -3.)]]),
                [arc((4., -4.), 4.6, 175., 455.), arc((-4., 4.), 4.6, -5., 275.)],
            ),
            Self::Eye => {
                vec![arc((0., 5.), 11., 207., 333.), arc((0., -5.), 11., 27., 153.), arc((0., 0.), 2.4, 0., 360.)]
            }
            _ => self.desk_strokes(),
        }
    }

    /// The icons of the library, the analysis board, the access settings and the journey.
    fn desk_strokes(self) -> Strokes {
        match self {
            Self::Shelf => lines(&[&[(-7., -8.), (-7., 8.)], &[(-2., -5.), (-2., 8.)], &[(3., -7.), (8., 8.)]]),
            Self::Folder => lines(&[&[(-9., -7.), (-3., -7.), (-1., -4.), (9., -4.), (9., 7.), (-9., 7.), (-9., -7.)]]),
            Self::Paste => lines(&[
                &[(-3., -7.), (-7., -7.), (-7., 9.), (7., 9.), (7., -7.), (3., -7.)],
                &[(-3., -9.), (3., -9.), (3., -4.), (-3., -4.), (-3., -9.)],
            ]),
            Self::Copy => {
                lines(&[&[(-3., -3.), (8., -3.), (8., 8.), (-3., 8.), (-3., -3.)], &[(-8., 3.), (-8., -8.), (3., -8.)]])
            }
            Self::Export => lines(&[
                &[(0., -9.), (0., 3.)],
                &[(-5., -2.), (0., 3.), (5., -2.)],
                &[(-8., 4.), (-8., 8.), (8., 8.), (8., 4.)],
            ]),
            Self::Pencil => lines(&[&[(-8., 8.), (-7., 3.), (4., -8.), (8., -4.), (-3., 7.), (-8., 8.)]]),
            Self::Speech => {
                lines(&[&[(-8., -7.), (8., -7.), (8., 4.), (0., 4.), (-4., 8.), (-4., 4.), (-8., 4.), (-8., -7.)]])
            }
            Self::Bin => lines(&[
                &[(-8., -5.), (8., -5.)],
                &[(-3., -5.), (-3., -8.), (3., -8.), (3., -5.)],
                &[(-6., -5.), (-5., 8.), (5., 8.), (6., -5.)],
            ]),
            Self::Lens => with(lines(&[&[(3., 3.), (8., 8.)]]), [arc((-2., -2.), 6., 0., 360.)]),
            Self::Graph => lines(&[&[(-8., -8.), (-8., 8.), (9., 8.)], &[(-4., 2.), (0., -4.), (3., 0.), (8., -7.)]]),
            Self::Branch => lines(&[&[(-5., -8.), (-5., 8.)], &[(-5., 4.), (5., -2.), (5., -8.)]]),
            Self::First => lines(&[&[(6., -7.), (-1., 0.), (6., 7.)], &[(-6., -7.), (-6., 7.)]]),
            Self::Last => mirrored(Self::First),
            Self::Up => lines(&[&[(-7., 3.), (0., -4.), (7., 3.)]]),
            Self::Down => lines(&[&[(-7., -3.), (0., 4.), (7., -3.)]]),
            Self::Tick => lines(&[&[(-8., 0.), (-3., 6.), (8., -6.)]]),
            Self::Person => with(
                lines(&[&[(-8., -3.), (0., -2.), (8., -3.)], &[(0., -2.), (0., 3.)], &[(-4., 9.), (0., 3.), (4., 9.)]]),
                [arc((0., -7.5), 1.6, 0., 360.)],
            ),
            Self::Keyboard => lines(&[
                &[(-9., -6.), (9., -6.), (9., 6.), (-9., 6.), (-9., -6.)],
                &[(-4., 2.), (4., 2.)],
                &[(-5., -2.), (-4.8, -2.)],
                &[(-0.1, -2.), (0.1, -2.)],
                &[(4.8, -2.), (5., -2.)],
            ]),
            Self::Map => lines(&[
                &[(-9., -6.), (-3., -8.), (3., -6.), (9., -8.), (9., 6.), (3., 8.), (-3., 6.), (-9., 8.), (-9., -6.)],
                &[(-3., -8.), (-3., 6.)],
                &[(3., -6.), (3., 8.)],
            ]),
            Self::Sun => {
                let ray = |eighth: u8| Vec2::from_angle((45.0 * f32::from(eighth)).to_radians());
                with(vec![arc((0., 0.), 3.8, 0., 360.)], (0..8).map(ray).map(|way| vec![7.2 * way, 9.2 * way]))
            }
            Self::Lock => with(
                lines(&[&[(-6., -1.), (6., -1.), (6., 8.), (-6., 8.), (-6., -1.)]]),
                [arc((0., -3.), 4., 160., 380.)],
            ),
            Self::Pouch => with(
                lines(&[&[(-3., -4.), (-5., -9.), (5., -9.), (3., -4.), (-3., -4.)]]),
                [arc((0., 2.), 7., -62., 242.)],
            ),
            Self::Plus => lines(&[&[(-7., 0.), (7., 0.)], &[(0., -7.), (0., 7.)]]),
            _ => lines(&[&[(-7., 0.), (7., 0.)]]),
        }
    }
}

impl Kit<'_> {
    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Color32) {
        if !self.is_unseen {
            self.strokes(icon.strokes(), centre, (size, size / 10.0), colour);
        }
    }

    /// Lines with round ends, on the icons' square made `size` wide.
    pub fn strokes(&mut self, strokes: Strokes, centre: Vec2, (size, width): (f32, f32), colour: Color32) {
        let scale = size / 20.0;
        for stroke in strokes {
            for end in [stroke[0], stroke[stroke.len() - 1]] {
                self.disc(centre + end * scale, width / 2.0 - 0.1, colour);
            }
            self.line(stroke.into_iter().map(|point| centre + point * scale), width, colour);
        }
    }
}
