//! Variables, options and positional parameters.

use std::rc::Rc;

use crate::expand::{Halt, arithmetic};
use crate::run::{Context, Failure, Frame, Outcome};
use crate::syntax::{is_name, quote};
use crate::utilities::Arguments;

/// `export`, `declare` and `local`.
pub fn declare(context: &mut Context, arguments: Arguments) -> Outcome {
    let exports = context.name == "export";
    if arguments.operands.is_empty() || arguments.has("p") {
        for (name, variable) in context.task.scope.variables.clone().iter() {
            let wanted = if arguments.operands.is_empty() {
                variable.exported || !exports
            } else {
                arguments.operands.contains(name)
            };
            match variable.values.first().filter(|_| wanted) {
                Some(value) if context.is_busybox() => context.print(&format!("export {name}={}\n", quote(value))),
                Some(value) => {
                    let escaped =
                        ["\\", "\"", "$", "`"].iter().fold(value.clone(), |text, c| text.replace(c, &format!("\\{c}")));
                    context.print(&format!(
                        "declare -{} {name}=\"{escaped}\"\n",
                        if variable.exported { 'x' } else { '-' }
                    ));
                }
                None => {}
            }
        }
        return Ok(());
    }
    for word in &arguments.operands {
        let (name, value) = word.split_once('=').map_or((word.as_str(), None), |(name, value)| (name, Some(value)));
        if !is_name(name) {
            context.complain(&format!("`{word}': not a valid identifier"));
            continue;
        }
        let task = &mut *context.task;
        match task.stack.iter_mut().rfind(|frame| matches!(frame, Frame::Call { .. })) {
            _ if exports || arguments.has("g") => {}
            Some(Frame::Call { locals, .. }) if locals.iter().all(|(local, _)| local != name) => {
                locals.push((name.into(), task.scope.variables.get(name).cloned()));
                task.scope.variable(name).values = Rc::default();
            }
            None if context.name == "local" => return Err("can only be used in a function".into()),
            _ => {}
        }
        if let Some(value) = value {
            task.scope.set(name, value.into());
        }
        if exports || arguments.has("x") {
            task.scope.variable(name).exported = !arguments.has("n");
        }
    }
    Ok(())
}

pub fn unset(context: &mut Context, arguments: Arguments) -> Outcome {
    for name in &arguments.operands {
        let scope = &mut context.task.scope;
        if name.contains('[') {
            return Err(Failure::NotSimulated(name.clone()));
        } else if arguments.has("f")
            || !arguments.has("v") && !scope.is_busybox() && !scope.variables.contains_key(name)
        {
            Rc::make_mut(&mut scope.functions).remove(name);
        } else {
            scope.restore(name, None);
        }
    }
    Ok(())
}

pub fn set(context: &mut Context, arguments: Arguments) -> Outcome {
    if arguments.operands.is_empty() {
        for (name, variable) in context.task.scope.variables.clone().iter() {
            let value = variable.values.concat();
            let plain = !context.is_busybox() && value.chars().all(|c| c.is_alphanumeric() || "/:.,-_=@%+".contains(c));
            context.print(&format!("{name}={}\n", if plain { value } else { quote(&value) }));
        }
    }
    let mut words = arguments.operands.into_iter().peekable();
    while let Some(word) = words.next_if(|word| word.starts_with(['-', '+']) && word != "--") {
        for letter in word.chars().skip(1) {
            let name = if letter == 'o' { words.next().unwrap_or_default() } else { String::new() };
            context.task.scope.set_option(option(letter, &name)?, word.starts_with('-'));
        }
    }
    if words.next_if_eq("--").is_some() || words.peek().is_some() {
        context.task.scope.arguments = Rc::new(words.collect());
    }
    Ok(())
}

/// The letter under which an option is kept. `name` follows `-o`.
pub fn option(letter: char, name: &str) -> Result<char, Failure> {
    Ok(match (letter, name) {
        ('a' | 'e' | 'f' | 'u' | 'x' | 'E', _) => letter,
        (_, "allexport") => 'a',
        (_, "errexit") => 'e',
        (_, "noglob") => 'f',
        (_, "nounset") => 'u',
        (_, "xtrace") => 'x',
        (_, "pipefail") => 'P',
        _ if "bhkmnoptvBCHPT".contains(letter) => return Err(Failure::NotSimulated(format!("-{letter} {name}"))),
        _ => return Err(Failure::Message(2, format!("-{letter}: invalid option"))),
    })
}

pub fn shift(context: &mut Context, arguments: Arguments) -> Outcome {
    let count = arguments.count()?;
    let rest = context.task.scope.arguments.get(count..).map(<[String]>::to_vec);
    context.charge(16 * context.task.scope.arguments.len());
    let shifted = rest.map(|rest| context.task.scope.arguments = rest.into()).is_some();
    context.verdict(shifted)
}

/// `let`
pub fn evaluate(context: &mut Context, arguments: Arguments) -> Outcome {
    for expression in &arguments.operands {
        match arithmetic::evaluate(expression, &mut context.task.scope) {
            Ok(value) => context.status(i32::from(value == 0)),
            Err(Halt::Limit(limit)) => return Err(limit.into()),
            Err(Halt::Error(message) | Halt::Fatal(message)) => return Err(message.into()),
            Err(Halt::Substitute { .. } | Halt::NotSimulated(_)) => {}
        }
    }
    Ok(())
}
