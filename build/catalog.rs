//! Turns the English catalog into one Rust struct for each message, with a field for each argument.
//! The compiler then refuses an unknown message or a wrong argument, and warns of an unused message.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use std::collections::BTreeSet;

pub fn to_rust(catalog: &str) -> String {
    let resource = parser::parse(catalog).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut rust = String::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let (id, mut names) = (message.id.name, BTreeSet::new());
        let attributes = message.attributes.iter().map(|it| &it.value);
        (message.value.iter().chain(attributes)).for_each(|it| collect_arguments(it, &mut names));
        let fields: String = names
            .iter()
            .map(|it| format!("pub {it}: Argument,"))
            .collect();
        let pairs: String = names
            .iter()
            .map(|it| format!("({it:?}, self.{it}),"))
            .collect();
        // A message with a remedy can only be made into a problem, and one without only into a message.
        let (method, kind) = match message.attributes.is_empty() {
            false => ("problem", "Problem"),
            true => ("message", "Message"),
        };
        rust += &format!(
            "pub struct {id} {{ {fields} }}
             impl {id} {{ pub fn {method}(self) -> {kind} {{ {kind}::listed({id:?}, vec![{pairs}]) }} }}\n"
        );
    }
    rust
}

fn collect_arguments<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(value)
        | Expression::Select {
            selector: value, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants
                .iter()
                .for_each(|it| collect_arguments(&it.value, names));
        }
    }
}
