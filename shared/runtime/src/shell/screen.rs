use nearmiss::{Rect, Vec2};

use super::{Chapter, Player};
use crate::palette::{GREEN, GREY, GRID, NIGHT, PINK, RED, SKY, WHITE, YELLOW};
use crate::{Caption, Color, Font, Framebuffer, TextStyle};

/// The debugger's keys in a window, and what each does.
pub fn debugger_controls(chapter: Chapter) -> &'static [(&'static str, &'static str)] {
    if chapter.is_own {
        IN_OWN_GAME
    } else {
        IN_A_CHAPTER
    }
}

const IN_OWN_GAME: &[(&str, &str)] = &[
    ("Tab", "pause, or go on"),
    (". (full stop)", "next frame; hold to keep going"),
    (", (comma)", "back a frame; hold to rewind up to a minute"),
    ("F1", "help"),
    ("F2", "show the hitboxes that were tested in this frame"),
    ("F3", "slow motion"),
    ("F5", "restart"),
    ("F6", "save a screenshot"),
    ("F7", "save a replay"),
    ("Esc", "close the help, or quit"),
];

const IN_A_CHAPTER: &[(&str, &str)] = &[
    ("P", "pause, or go on"),
    ("N or .", "next frame; hold to keep going"),
    ("B or ,", "back a frame; hold to rewind up to a minute"),
    ("M", "slow motion"),
    ("R", "restart"),
    ("O", "hitbox overlay"),
    ("F", "switch to the next pitfall"),
    ("H or F1", "help"),
    ("Esc", "close the help, or quit"),
];

/// A picture is enlarged until it is at least this wide, which leaves room for the caption.
const LEAST_WIDTH: u32 = 640;
const LINE: f32 = 16.0;
const MARGIN: f32 = 10.0;
const PANEL_HEIGHT: u32 = 132;
const STATUS_HEIGHT: u32 = 22;

/// What a window shows: the scene, with any caption and the debugger's status below.
pub struct Screen {
    /// A word from the shell, for the status line.
    pub notice: Option<String>,
    picture: Framebuffer,
    whole: Framebuffer,
    zoom: u32,
}

impl Screen {
    pub fn new(chapter: Chapter) -> Self {
        let (width, height) = chapter.size;
        let zoom = LEAST_WIDTH.div_ceil(width);
        let below = if chapter.is_own {
            STATUS_HEIGHT
        } else {
            PANEL_HEIGHT
        };
        Self {
            notice: None,
            picture: Framebuffer::new(width, height),
            whole: Framebuffer::new(width * zoom, height * zoom + below),
            zoom,
        }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.whole.width(), self.whole.height())
    }

    /// The scene's pixel at a pixel of the screen.
    pub fn to_scene(&self, (x, y): (i32, i32)) -> (i32, i32) {
        let zoom = self.zoom as i32;
        (x.div_euclid(zoom), y.div_euclid(zoom))
    }

    pub fn draw(&mut self, player: &Player, help: bool) -> &Framebuffer {
        player.draw(&mut self.picture);
        let frame = &mut self.whole;
        frame.paste(&self.picture, self.zoom as usize);

        if !player.chapter().is_own {
            let (width, top) = (frame.width(), frame.height() - PANEL_HEIGHT);
            let panel = Rect::new(0.0, top as f32, width as f32, PANEL_HEIGHT as f32);
            frame.fill_rect(panel, NIGHT);
            draw_caption(frame, &player.caption(), panel.top_left());
        }
        draw_status(frame, player, self.notice.as_deref());
        if help {
            draw_help(frame, player);
        }
        frame
    }
}

fn plain(color: Color) -> TextStyle {
    TextStyle::new(Font::Plain, color)
}

fn draw_caption(frame: &mut Framebuffer, caption: &Caption, corner: Vec2) {
    let mut at = corner + Vec2::new(MARGIN, 8.0);
    frame.text(&caption.verdict, at, TextStyle::new(Font::Bold, YELLOW));
    for (holds, text) in &caption.lines {
        at.y += LINE;
        let (color, strokes): (Color, &[[f32; 4]]) = match holds {
            Some(true) => (GREEN, &[[0.0, 6.0, 3.0, 9.0], [3.0, 9.0, 8.0, 3.0]]),
            Some(false) => (RED, &[[1.0, 3.0, 7.0, 9.0], [7.0, 3.0, 1.0, 9.0]]),
            None => (GREY, &[[3.0, 6.0, 4.0, 6.0]]),
        };
        for &[x0, y0, x1, y1] in strokes {
            for at in [at, at + Vec2::X] {
                frame.line(at + Vec2::new(x0, y0), at + Vec2::new(x1, y1), color);
            }
        }
        let ink = if *holds == Some(true) { WHITE } else { color };
        frame.text(text, at + Vec2::new(16.0, 0.0), plain(ink));
    }
}

fn draw_status(frame: &mut Framebuffer, player: &Player, notice: Option<&str>) {
    let (size, height) = (frame.bounds().size(), STATUS_HEIGHT as f32);
    frame.fill_rect(Rect::new(0.0, size.y, size.x, -height), GRID);
    let mut at = Vec2::new(MARGIN, size.y - height + 5.0);
    let hint = if player.chapter().is_own {
        "F1 help"
    } else {
        "H help"
    };
    let hint_at = at.with_x(size.x - MARGIN - plain(WHITE).measure(hint).x);
    frame.text(hint, hint_at, plain(WHITE));

    let number = format!("frame {}", player.frame());
    let pitfall = player.pitfall().map(|p| format!("pitfall {}", p.name()));
    let items = [
        (Some(number.as_str()), GREY),
        (player.is_paused().then_some("PAUSED"), YELLOW),
        (player.is_replaying().then_some("replay"), SKY),
        (player.is_slow().then_some("slow"), SKY),
        (player.overlay.then_some("overlay"), PINK),
        (pitfall.as_deref(), RED),
        (notice, WHITE),
    ];
    for (text, color) in items {
        if let Some(text) = text {
            frame.text(text, at, plain(color));
            at.x += plain(color).measure(text).x + 10.0;
        }
    }
}

fn draw_help(frame: &mut Framebuffer, player: &Player) {
    frame.fill(NIGHT);
    let chapter = player.chapter();
    let pitfalls: Vec<_> = (player.offered_pitfalls().iter())
        .map(|pitfall| (pitfall.name(), pitfall.about()))
        .collect();
    let mut at = Vec2::splat(2.0 * MARGIN);
    for (title, rows) in [
        (chapter.title, chapter.controls),
        ("The debugger", debugger_controls(chapter)),
        ("Pitfalls", &pitfalls),
    ] {
        if rows.is_empty() {
            continue;
        }
        frame.text(title, at, TextStyle::new(Font::Bold, YELLOW));
        at.y += 1.5 * LINE;
        for (key, effect) in rows {
            frame.text(key, at, plain(SKY));
            frame.text(effect, at + Vec2::new(160.0, 0.0), plain(WHITE));
            at.y += LINE;
        }
        at.y += LINE;
    }
}
