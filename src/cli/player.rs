//! Plays a trace in the terminal.

use std::io::{self, Write};
use std::time::Duration;

use colored::Colorize;
use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};

use crate::report::terminal::Page;
use crate::solver::{Event, Trace};

const KEYS: &str = "space play/pause  ← → step  n next solution  + - speed  r restart  q quit";
const STEPS_A_SECOND: [u32; 7] = [1, 2, 4, 8, 20, 60, 200];
/// Steps between two looks at the keyboard, when jumping to a solution.
const JUMP: usize = 500_000;
/// The lines of a frame that are not the board's rows.
const OTHER_LINES: usize = 13;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Paused,
    Playing,
    Seeking,
}

/// Gives the terminal back however the player ends. In raw mode Ctrl-C is a key, not a signal.
struct Screen;

impl Screen {
    fn take() -> io::Result<Screen> {
        terminal::enable_raw_mode()?;
        let screen = Screen;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

pub fn play(start: Trace, title: &str) -> io::Result<()> {
    let _screen = Screen::take()?;
    let (mut trace, mut mode, mut speed) = (start.clone(), Mode::Playing, 2);
    loop {
        draw(&trace, title, mode, STEPS_A_SECOND[speed])?;
        let wait = if mode == Mode::Seeking { Duration::ZERO } else { Duration::from_secs(1) / STEPS_A_SECOND[speed] };
        if mode != Mode::Paused && !event::poll(wait)? {
            let has_arrived = if mode == Mode::Seeking { trace.seek_solution(JUMP) } else { !trace.forward() };
            if has_arrived || trace.event() == Event::Solution {
                mode = Mode::Paused;
            }
            continue;
        }
        let Some(key) = event::read()?.as_key_event().filter(|key| key.kind != KeyEventKind::Release) else { continue };
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => return Ok(()),
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            KeyCode::Char(' ') => mode = if mode == Mode::Paused { Mode::Playing } else { Mode::Paused },
            KeyCode::Char('n') => mode = Mode::Seeking,
            KeyCode::Char('r') => trace = start.clone(),
            KeyCode::Char('+' | '=') | KeyCode::Up => speed = (speed + 1).min(STEPS_A_SECOND.len() - 1),
            KeyCode::Char('-') | KeyCode::Down => speed = speed.saturating_sub(1),
            KeyCode::Right | KeyCode::Left => {
                mode = Mode::Paused;
                if key.code == KeyCode::Right {
                    trace.forward()
                } else {
                    trace.back()
                };
            }
            _ => {}
        }
    }
}

fn draw(trace: &Trace, title: &str, mode: Mode, speed: u32) -> io::Result<()> {
    let (columns, rows) = terminal::size()?;
    let step = trace.step();
    let state = match mode {
        Mode::Paused => "paused".to_owned(),
        Mode::Playing => format!("{speed} steps/s"),
        Mode::Seeking => "searching".to_owned(),
    };
    let mut page = Page::new(Some(usize::from(columns).saturating_sub(1)));
    let counts = format!(" step {}, tried {}, solutions {}, {state}", step.step, step.tried, step.solutions);
    page.labelled(0, crate::text::visible_line(title).bold(), &counts);
    page.styled(0, KEYS, |text| text.dimmed());
    page.gap();
    page.frame(&step, &trace.view(), usize::from(rows).saturating_sub(OTHER_LINES).max(3));
    let text = super::console::for_stdout(page);
    let mut frame = Vec::new();
    for (line, row) in text.lines().zip(0..rows) {
        queue!(
            frame,
            cursor::MoveTo(0, row),
            crossterm::style::Print(line),
            terminal::Clear(terminal::ClearType::UntilNewLine)
        )?;
    }
    queue!(frame, terminal::Clear(terminal::ClearType::FromCursorDown))?;
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}
