//! Puts messages into words, through Fluent.

use super::{Argument, Message, msg};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex, PoisonError},
};

static CATALOGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/i18n");

/// One language's catalog, which turns messages into words.
pub struct Language {
    bundle: FluentBundle<FluentResource>,
    /// The words of messages with no arguments, each of which is kept for good once it is asked
    /// for.
    labels: Mutex<HashMap<Box<str>, &'static str>>,
}

impl Language {
    /// Returns the language of logs, terminals, JSON and the support report.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::load("en"));
        &ENGLISH
    }

    /// Returns the language of the window, the tray and notifications. English is the only catalog.
    pub fn of_window() -> &'static Self {
        Self::english()
    }

    fn load(code: &str) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![code.parse().expect("a language's code")]);
        // Fluent would put invisible marks of direction around each argument.
        bundle.set_use_isolating(false);
        for file in CATALOGS.get_dir(code).into_iter().flat_map(Dir::files) {
            let source = String::from_utf8_lossy(file.contents()).into_owned();
            bundle.add_resource_overriding(
                FluentResource::try_new(source).expect("the build has read it"),
            );
        }
        Self {
            bundle,
            labels: Mutex::default(),
        }
    }

    /// Returns the words of `message`, or its id if another version of Hearth made it.
    pub fn words(&self, message: &Message) -> String {
        let (id, attribute) = message.id.split_once('.').unzip();
        let entry = self.bundle.get_message(id.unwrap_or(&message.id));
        let pattern = entry.and_then(|it| match attribute {
            Some(name) => Some(it.get_attribute(name)?.value()),
            None => it.value(),
        });
        let arguments: FluentArgs = (message.arguments.iter())
            .map(|(name, it)| (name, self.value(it)))
            .collect();
        let format = |it| {
            self.bundle
                .format_pattern(it, Some(&arguments), &mut Vec::new())
                .into_owned()
        };
        pattern.map_or_else(|| message.id.to_string(), format)
    }

    /// Returns the words of a message that has no arguments.
    pub fn label(&self, message: &Message) -> &'static str {
        let mut labels = self.labels.lock().unwrap_or_else(PoisonError::into_inner);
        labels
            .entry(message.id.clone())
            .or_insert_with(|| self.words(message).leak())
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Text(text) => text.clone().into(),
            Argument::Count(count) => count.into(),
            Argument::Figure(figure) => figure.to_string().into(),
            Argument::Message(message) => self.words(message).into(),
            Argument::List(items) => {
                let alone = |it: &Argument| {
                    self.words(&Message::listed("verbatim", vec![("text", it.clone())]))
                };
                let separator = self.label(&msg!(list_separator));
                Vec::from_iter(items.iter().map(alone))
                    .join(separator)
                    .into()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::text::{Describe, Message, Problem, memory, msg, problem};

    #[test]
    fn a_problem_crosses_a_pipe_as_data_and_keeps_its_words() {
        let sent = problem!(driver_leaked, memory = memory(3 << 29))
            .with_detail(Message::verbatim("Ünï { $x }."));
        let line = serde_json::to_string(&sent).unwrap();
        assert!(!line.contains("The driver"), "{line}");
        let received: Problem = serde_json::from_str(&line).unwrap();
        assert_eq!((&received, received.cause.code()), (&sent, "driver_leaked"));
        let words = "The driver has leaked 1.50 GiB. Ünï { $x }. Update the graphics driver.";
        assert_eq!([received.to_string(), received.localized()], [words; 2]);
    }

    #[test]
    fn a_count_chooses_the_plural_form() {
        let words = [1u32, 2].map(|minutes| msg!(paused_until_away, minutes).to_string());
        assert!(words[0].ends_with("for a minute.") && words[1].ends_with("for 2 minutes."));
    }
}
