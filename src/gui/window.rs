//! The frame around the pages: the sidebar, notices, shortcuts and saving.

use super::{
    format,
    manual::{HelpRequests, Place},
    model::Model,
    pages::{Page, help},
    theme::{self, Palette, font, size},
    wallets,
    widgets::*,
};
use crate::{
    config::Settings,
    engine::{Command, EarningState, Status},
    text::{Describe, msg},
};
use egui::{
    Align, CentralPanel, ColorImage, Context, Frame, Key, Layout, Margin, Modifiers, Panel,
    RichText, Role, ScrollArea, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

/// Settings are saved once they have been unchanged for this long.
const SAVE_DELAY_SECONDS: f64 = 0.6;
/// The room that the sidebar's status needs: a figure, and a pause's reason on several lines.
const SIDEBAR_STATUS_HEIGHT: f32 = 130.0;
const SAVE_RETRY_SECONDS: f64 = 2.0;

/// The window's content: the sidebar, the current page and the notices below it.
pub struct Window {
    pub model: Model,
    pub page: Page,
    pub wants_to_quit: bool,
    logo: TextureHandle,
    /// The settings as last seen, and when they are due to be saved.
    seen: Settings,
    save_at: Option<f64>,
    /// Whether there was anything to stop when the Mine page was last shown.
    was_active: bool,
}

pub fn app_icon() -> egui::IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))
        .expect("the built-in icon is a PNG")
}

impl Window {
    /// Makes the window. Call this before the first frame, which needs the typefaces.
    pub fn new(ctx: &Context, mut model: Model) -> Self {
        theme::install(ctx);
        model.apply_language();
        theme::choose(ctx, model.settings.theme);
        let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        Self {
            logo: ctx.load_texture("logo", ColorImage::from(app_icon()), smooth),
            seen: model.settings.clone(),
            save_at: None,
            was_active: false,
            page: model.wanted_page.take().unwrap_or_default(),
            model,
            wants_to_quit: false,
        }
    }

    /// Finishes file actions and saves changed settings, even while the window is minimised. The
    /// caller gives the time in seconds, since egui's own clock then stands still.
    pub fn tick(&mut self, ctx: &Context, now: f64) {
        self.model.finish_file_action();
        if self.seen != self.model.settings {
            self.seen = self.model.settings.clone();
            self.save_at = Some(now + SAVE_DELAY_SECONDS);
            theme::choose(ctx, self.seen.theme);
        }
        match self.save_at {
            Some(due) if now < due => ctx.request_repaint_after_secs((due - now) as f32),
            Some(_) => {
                self.model.save();
                self.save_at = None;
                ctx.request_repaint();
            }
            None if self.model.save_problem.is_some() => {
                self.save_at = Some(now + SAVE_RETRY_SECONDS);
                ctx.request_repaint_after_secs(SAVE_RETRY_SECONDS as f32);
            }
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.model.apply_language();
        if self.model.pending_import.is_none() {
            self.shortcuts(ui);
            self.model.take_drop(ui);
            if self.model.take_paste(ui) {
                self.page = Page::Mine;
            }
        }
        let palette = Palette::of(ui);
        Panel::left("sidebar")
            .resizable(false)
            .exact_size(size::SIDEBAR)
            .frame(Frame::new().fill(palette.sidebar).inner_margin(10))
            .show(ui, |ui| self.sidebar(ui));
        self.notice(ui);
        self.unsaved(ui);
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            bar(ui, "drop", Tone::Info, tr!(drop_to_import), |_| {});
        }
        let margin = Margin {
            top: size::PAGE_MARGIN,
            ..Margin::ZERO
        };
        CentralPanel::no_frame()
            .frame(Frame::new().fill(palette.page).inner_margin(margin))
            .show(ui, |ui| self.page(ui));
        self.page = self.model.wanted_page.take().unwrap_or(self.page);
        self.open_help(ui);
        self.model.review_paste();
        wallets::import_dialog(ui, &mut self.model);
        focus_ring(ui);
    }

    fn shortcuts(&mut self, ui: &Ui) {
        // Ctrl with Alt types a character on many layouts, as Ctrl+Alt+Q types @ on the German one.
        let consume = |modifiers, key| ui.input_mut(|it| it.consume_key(modifiers, key));
        let pressed = |key| {
            !consume(Modifiers::COMMAND | Modifiers::ALT, key) && consume(Modifiers::COMMAND, key)
        };
        let digits = [
            Key::Num1,
            Key::Num2,
            Key::Num3,
            Key::Num4,
            Key::Num5,
            Key::Num6,
            Key::Num7,
            Key::Num8,
            Key::Num9,
        ];
        for (page, key) in Page::ALL.into_iter().zip(digits) {
            if pressed(key) {
                self.page = page;
            }
        }
        if pressed(Key::Enter) {
            // Only the Mine page's button says that Start would be practice, so the shortcut starts
            // practice from no other page.
            let is_in_sight = std::mem::replace(&mut self.page, Page::Mine) == Page::Mine;
            if self.model.snapshot.status.is_active() {
                self.model.send(Command::Stop);
            } else if is_in_sight {
                self.model.start();
            } else {
                self.model.start_paid();
            }
        }
        self.wants_to_quit |= pressed(Key::Q);
    }

    /// Opens the manual if a link or F1 asks for it. F1 leads to the problem that is shown, or else to the page's part.
    fn open_help(&mut self, ui: &Ui) {
        let asked = HelpRequests::edit(ui.ctx(), std::mem::take);
        let is_pressed = self.page != Page::Help && ui.input(|input| input.key_pressed(Key::F1));
        let of_key = is_pressed.then(|| asked.of_problem.unwrap_or(self.page.help_place()));
        if let Some(place) = asked
            .clicked
            .or(of_key)
            .and_then(|it| Place::of_link(it, 0))
        {
            help::open(ui.ctx(), place);
            self.page = Page::Help;
        }
    }

    fn sidebar(&mut self, ui: &mut Ui) {
        ui.add_space(size::SMALL_GAP);
        ui.horizontal(|ui| {
            ui.add_space(size::TINY_GAP);
            let (_, square) = ui.allocate_space(Vec2::splat(size::CONTROL_HEIGHT));
            egui::Image::new(&self.logo).paint_at(ui, square);
            ui.label(RichText::new("Hearth").font(font::figure()));
        });
        ui.add_space(size::SMALL_GAP);
        ui.spacing_mut().item_spacing.y = size::TINY_GAP;
        for page in Page::ALL {
            if side_button(ui, Role::Tab, page.icon(), page.name(), page == self.page).clicked() {
                self.page = page;
            }
        }
        ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
            self.wants_to_quit |=
                side_button(ui, Role::Button, Icon::Power, tr!(quit), false).clicked();
            if self.page != Page::Mine && ui.available_height() > SIDEBAR_STATUS_HEIGHT {
                ui.add_space(size::SMALL_GAP);
                Frame::new()
                    .inner_margin(Margin::symmetric(11, 0))
                    .show(ui, |ui| self.sidebar_status(ui));
            }
        });
    }

    /// Shows the hashrate and the state in the sidebar. They are laid out from the bottom up.
    fn sidebar_status(&self, ui: &mut Ui) {
        let snapshot = &self.model.snapshot;
        for (rate, coin) in format::headline_rates(snapshot).into_iter().rev() {
            let ink = match snapshot.earning.state {
                EarningState::NotEarning => Palette::of(ui).error,
                state if state.is_paid() => Palette::of(ui).accent,
                _ => Palette::of(ui).weak_text,
            };
            let font = coin.map_or(font::figure(), |_| font::strong());
            rate_figure(ui, rate, coin, font, ink);
        }
        match (&snapshot.status, snapshot.earning.state) {
            (Status::Paused(reason), EarningState::Paused) => caption(ui, &reason.localized()),
            (_, state) => caption(ui, &state.localized()),
        };
    }

    fn notice(&mut self, ui: &mut Ui) {
        let Some(notice) = self.model.notice.clone() else {
            return;
        };
        bar(ui, "notice", notice.tone, &notice.text, |ui| {
            if ui.button(tr!(dismiss)).clicked() {
                self.model.notice = None;
            }
            if let Some(undo) = &notice.undo
                && ui.button(tr!(undo)).clicked()
            {
                self.model.undo(undo);
            }
        });
    }

    /// Shows why the settings are not saved. Only a save that succeeds removes the bar.
    fn unsaved(&self, ui: &mut Ui) {
        if let Some(problem) = &self.model.save_problem {
            let words = tr!(changes_not_saved_yet, problem);
            bar(ui, "unsaved", Tone::Error, &words, |_| {});
        }
    }

    fn page(&mut self, ui: &mut Ui) {
        let spare = (ui.available_width() - size::WIDEST_PAGE).max(0.0) / 2.0;
        let column = |ui: &mut Ui, content: &mut dyn FnMut(&mut Ui)| {
            let side = spare + f32::from(size::PAGE_MARGIN);
            let room = ui.available_rect_before_wrap().shrink2(vec2(side, 0.0));
            ui.scope_builder(egui::UiBuilder::new().max_rect(room), |ui| {
                ui.spacing_mut().item_spacing.y = size::GAP;
                content(ui);
            });
        };
        let page = self.page;
        column(ui, &mut |ui| page.header(ui, &mut self.model));
        ui.add_space(size::TINY_GAP * 2.0);
        let mut area = ScrollArea::vertical()
            .id_salt(page.name())
            .auto_shrink(false);
        // Start and Stop replace the Mine page's content, whose alerts and balances come first.
        let is_active = self.model.snapshot.status.is_active();
        if page == Page::Mine && std::mem::replace(&mut self.was_active, is_active) != is_active {
            area = area.vertical_scroll_offset(0.0);
        }
        area.show(ui, |ui| {
            column(ui, &mut |ui| {
                file_problems(ui, &mut self.model);
                ui.push_id(page.name(), |ui| page.body(ui, &mut self.model));
            });
            ui.add_space(size::GAP);
            scroll_by_keyboard(ui);
        });
    }
}

/// Shows a message across the bottom of the window, with its buttons from right to left.
fn bar(ui: &mut Ui, id: &'static str, tone: Tone, text: &str, buttons: impl FnOnce(&mut Ui)) {
    let palette = Palette::of(ui);
    let frame = Frame::new()
        .fill(palette.tinted(tone.icon_and_color(palette).1))
        .inner_margin(Margin::symmetric(size::PAGE_MARGIN, 10));
    Panel::bottom(id)
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| {
            let words = |ui: &mut Ui| {
                ui.add_space(size::SMALL_GAP);
                note(ui, tone, text);
                ui.add_space(size::TINY_GAP);
            };
            spread(ui, words, buttons);
        });
}

fn file_problems(ui: &mut Ui, model: &mut Model) {
    if let Err(problem) = model.store.saved() {
        let problem = problem.clone().with_advice(msg!(file_left_alone));
        banner(ui, Tone::Error, &problem, |ui| {
            wrapping_row(ui, |ui| {
                if ui.button(tr!(read_it_again)).clicked() {
                    model.reload();
                }
                if ui.button(tr!(set_aside_start_afresh)).clicked() {
                    match model.store.replace(&model.settings) {
                        Ok(Some(kept)) => model.tell(Tone::Good, tr!(file_kept, kept)),
                        Ok(None) => {}
                        Err(problem) => model.report(&problem),
                    }
                }
            });
        });
    }
    if let Some(problem) = model.catalog_problem.clone() {
        banner(ui, Tone::Warning, &problem, |ui| {
            if ui.button(tr!(read_coins_again)).clicked() {
                model.reload();
            }
        });
    }
}

/// Returns the widget that has the focus, if the user reached it with the keyboard.
fn reached_by_keyboard(ui: &Ui) -> Option<egui::Response> {
    // In the frame of a click, reading the response would take the focus from a field whose menu was clicked.
    if ui.input(|input| input.pointer.any_click()) {
        return None;
    }
    let response = ui
        .ctx()
        .read_response(ui.memory(|memory| memory.focused())?)?;
    response.focused_via().map(|_| response)
}

fn scroll_by_keyboard(ui: &Ui) {
    let focused = reached_by_keyboard(ui);
    let now = focused.as_ref().map(|it| it.id);
    let before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.scope_id()), now));
    if let Some(focused) = focused
        && now != before
        && ui.min_rect().contains_rect(focused.rect)
        && !focused.interact_rect.contains_rect(focused.rect)
    {
        ui.scroll_to_rect(focused.rect.expand(size::GAP), None);
    }
    for (key, direction) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, direction * ui.clip_rect().height() * 0.8));
        }
    }
}

fn focus_ring(ui: &Ui) {
    if let Some(focused) = reached_by_keyboard(ui) {
        let stroke = (2.0, Palette::of(ui).text);
        let painter = ui.ctx().layer_painter(focused.layer_id);
        painter.rect_stroke(
            focused.interact_rect.expand(1.0),
            size::CONTROL_RADIUS + 1,
            stroke,
            StrokeKind::Outside,
        );
    }
}
