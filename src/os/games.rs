//! Remembers a game that has left the screen but still runs. It still holds its video memory, and
//! building a DAG beside it would push that out.

/// Programs that are not games. People leave these open all day, so they count only while they fill
/// the screen.
const NOT_GAMES: &str = "acrobat acrord32 alacritty applicationframehost brave chrome chromium code \
    discord eog evince excel explorer firefox foot gnome-terminal google-chrome gwenview kitty \
    kodi konsole librewolf libreoffice lockapp logonui microsoft-edge mpc-be mpc-hc mpv ms-teams \
    msedge mstsc navigator okular opera plex potplayer powerpnt remmina screenclippinghost \
    searchhost sharex shellexperiencehost signal skype slack snippingtool soffice spotify steam \
    steamwebhelper teams telegram thunderbird totem vivaldi vlc waterfox whatsapp windowsterminal \
    winword wmplayer xterm zoom";
const MOST_REMEMBERED: usize = 16;

/// A program that fills the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct FullScreenProgram {
    /// The id of its process on Windows, or of its window under X11.
    pub id: u32,
    pub name: String,
}

/// The games that have filled the screen and have not ended.
#[derive(Default)]
pub struct Games(Vec<FullScreenProgram>);

impl Games {
    /// Returns the name of a game that still runs. `name_of` gives the present name of an id, which
    /// tells the game from a later program that was given the same id.
    pub fn update(
        &mut self,
        on_screen: Option<FullScreenProgram>,
        mut name_of: impl FnMut(u32) -> Option<String>,
    ) -> Option<String> {
        self.0
            .retain(|game| name_of(game.id).as_ref() == Some(&game.name));
        let is_new =
            |it: &FullScreenProgram| !self.0.contains(it) && self.0.len() < MOST_REMEMBERED;
        if let Some(game) = on_screen.filter(|it| is_new(it) && may_be_a_game(&it.name)) {
            self.0.push(game);
        }
        self.0.last().map(|game| game.name.clone())
    }
}

fn may_be_a_game(name: &str) -> bool {
    let name = super::signals::bare_name(name);
    // Names such as `mpc-hc64` and `firefox-esr` end in a word size or an edition.
    let is_it = |known: &str| {
        let rest = name.strip_prefix(known);
        rest.is_some_and(|rest| {
            matches!(rest, "" | "64" | "mini" | "mini64") || rest.starts_with(['-', '.'])
        })
    };
    !NOT_GAMES.split_whitespace().any(is_it)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_counts_until_it_ends_and_a_browser_only_on_screen() {
        let program = |name: &str| {
            Some(FullScreenProgram {
                id: 7,
                name: name.to_owned(),
            })
        };
        for (name, stays) in [
            ("EldenRing.exe", true),
            ("steam_app_1245620", true),
            ("Chrome.exe", false),
            ("firefox-esr", false),
            ("mpc-hc64.exe", false),
        ] {
            let mut games = Games::default();
            let running = |_| Some(name.to_owned());
            games.update(program(name), running);
            assert_eq!(games.update(None, running).is_some(), stays, "{name}");
            assert_eq!(
                games.update(None, |_| Some("its successor".to_owned())),
                None
            );
        }
    }
}
