//! Lists, pipelines and compound commands.

use std::rc::Rc;

use super::cursor::Parsed;
use super::{Command, Parameter, ParseError, Parser, Part, Redirect, Word, is_name, is_name_char};

const CLOSERS: &[&str] = &["then", "else", "elif", "fi", "do", "done", "esac", "}"];

fn sequence(mut commands: Vec<Rc<Command>>) -> Rc<Command> {
    let only = if commands.len() == 1 { commands.pop() } else { None };
    only.unwrap_or_else(|| Rc::new(Command::Sequence(commands.into())))
}

impl Parser<'_> {
    /// The commands up to the end of a line, or `None` at the end of the text.
    pub fn next_line(&mut self) -> Parsed<Option<Rc<Command>>> {
        self.newlines()?;
        let mut commands = Vec::new();
        while !self.newline()? && !self.rest.is_empty() {
            commands.push(self.item()?);
        }
        Ok((!commands.is_empty()).then(|| sequence(commands)))
    }

    /// The commands up to a closing keyword or parenthesis.
    pub(super) fn list(&mut self) -> Parsed<Rc<Command>> {
        self.nested(|parser| {
            let mut commands = Vec::new();
            loop {
                parser.newlines()?;
                let rest = parser.rest;
                if rest.is_empty()
                    || rest.starts_with(')')
                    || rest.starts_with(";;")
                    || CLOSERS.contains(&parser.token())
                {
                    return Ok(sequence(commands));
                }
                commands.push(parser.item()?);
            }
        })
    }

    /// A list of one command at least.
    fn body(&mut self) -> Parsed<Rc<Command>> {
        let list = self.list()?;
        if matches!(&*list, Command::Sequence(commands) if commands.is_empty()) {
            return Err(self.unexpected());
        }
        Ok(list)
    }

    fn list_until(&mut self, keyword: &'static str) -> Parsed<Rc<Command>> {
        self.body().and_then(|body| self.expect(keyword).map(|()| body)).map_err(|error| match error {
            ParseError::Incomplete(None) => ParseError::Unclosed(keyword),
            other => other,
        })
    }

    /// Pipelines joined by `&&` and `||`, with the `;` or `&` after them.
    fn item(&mut self) -> Parsed<Rc<Command>> {
        let mut command = self.pipeline()?;
        let mut links = Vec::new();
        while let Some(operator) = self.eat_any(&["&&", "||"]) {
            self.newlines()?;
            links.push((Some(operator == "&&"), self.pipeline()?));
        }
        if !links.is_empty() {
            links.insert(0, (None, command));
            command = Rc::new(Command::Chain(links));
        }
        if self.eat("&") {
            return Ok(Rc::new(Command::Background(command)));
        }
        let ended = self.rest.starts_with(";;") || self.eat(";") || matches!(self.peek(), None | Some('\n' | ')'));
        if ended || CLOSERS.contains(&self.token()) { Ok(command) } else { Err(self.unexpected()) }
    }

    fn pipeline(&mut self) -> Parsed<Rc<Command>> {
        let negated = self.keyword("!");
        let mut stages = vec![self.command()?];
        while !self.rest.starts_with("||") && self.eat("|") {
            if self.eat("&") {
                let both = vec![Redirect::new(2, ">&", vec![Part::Bare("1".into())])];
                let last = stages.pop().map(|last| Rc::new(Command::Redirected(last, both)));
                stages.extend(last);
            }
            self.newlines()?;
            stages.push(self.command()?);
        }
        let command = if stages.len() == 1 { sequence(stages) } else { Rc::new(Command::Pipeline(stages.into())) };
        Ok(if negated { Rc::new(Command::Not(command)) } else { command })
    }

    fn command(&mut self) -> Parsed<Rc<Command>> {
        self.blanks();
        let Some(command) = self.compound()? else { return self.simple() };
        let mut redirects = Vec::new();
        while self.redirect(&mut redirects)? {}
        Ok(if redirects.is_empty() { command } else { Rc::new(Command::Redirected(command, redirects)) })
    }

    fn compound(&mut self) -> Parsed<Option<Rc<Command>>> {
        if self.eat("((") {
            return Ok(Some(Rc::new(Command::Arithmetic(self.arithmetic("))")?))));
        }
        if self.eat("(") {
            return Ok(Some(Rc::new(Command::Subshell(self.list_until(")")?))));
        }
        let (token, before) = (self.token(), self.rest);
        if CLOSERS.contains(&token) {
            return Err(self.unexpected());
        }
        self.eat(token);
        let command = match token {
            "{" => return self.list_until("}").map(Some),
            "if" => self.branches()?,
            "while" | "until" => Command::While {
                test: self.list_until("do")?,
                until: token == "until",
                body: self.list_until("done")?,
                step: None,
            },
            "for" => self.for_loop()?,
            "case" => self.case()?,
            "[[" => self.conditional()?,
            "select" => return Err(ParseError::NotSimulated("select")),
            "function" => {
                self.blanks();
                let name = self.token();
                self.eat(name);
                self.function(name)?
            }
            _ if !token.is_empty()
                && !token.contains(['=', '$', '"', '\''])
                && self.rest.trim_start_matches(' ').starts_with("()") =>
            {
                self.function(token)?
            }
            _ => {
                self.rest = before;
                return Ok(None);
            }
        };
        Ok(Some(Rc::new(command)))
    }

    fn function(&mut self, name: &str) -> Parsed<Command> {
        self.blanks();
        self.eat("()");
        self.newlines()?;
        Ok(Command::Function(name.into(), self.nested(Self::command)?))
    }

    fn branches(&mut self) -> Parsed<Command> {
        let (test, then) = (self.list_until("then")?, self.body()?);
        let otherwise = if self.keyword("elif") {
            Some(Rc::new(self.nested(Self::branches)?))
        } else if self.keyword("else") {
            Some(self.list_until("fi")?)
        } else {
            self.expect("fi")?;
            None
        };
        Ok(Command::If { test, then, otherwise })
    }

    fn loop_body(&mut self) -> Parsed<Rc<Command>> {
        self.blanks();
        self.eat(";");
        self.newlines()?;
        self.expect("do")?;
        self.list_until("done")
    }

    fn for_loop(&mut self) -> Parsed<Command> {
        self.blanks();
        if self.eat("((") {
            let (start, mut test, step) = (self.arithmetic(";")?, self.arithmetic(";")?, self.arithmetic("))")?);
            if test.iter().all(|part| matches!(part, Part::Quoted(text) if text.trim().is_empty())) {
                test = vec![Part::Bare("1".into())];
            }
            let [start, test, step] = [start, test, step].map(|word| Rc::new(Command::Arithmetic(word)));
            let repeat = Command::While { test, until: false, body: self.loop_body()?, step: Some(step) };
            return Ok(Command::Sequence([Rc::new(Command::Not(start)), Rc::new(repeat)].into()));
        }
        if !is_name(self.token()) {
            return Err(self.unexpected());
        }
        let name = self.take_while(is_name_char).into();
        self.newlines()?;
        let words = if self.keyword("in") { self.words()? } else { vec![vec![Parameter::quoted("@")]] };
        Ok(Command::For { name, words, body: self.loop_body()? })
    }

    fn words(&mut self) -> Parsed<Vec<Word>> {
        let mut words = Vec::new();
        while self.at_word() {
            words.push(self.word()?);
        }
        Ok(words)
    }

    fn case(&mut self) -> Parsed<Command> {
        let (subject, mut arms) = (self.word()?, Vec::new());
        self.newlines()?;
        self.expect("in")?;
        loop {
            self.newlines()?;
            if self.keyword("esac") {
                return Ok(Command::Case { subject, arms });
            }
            self.eat("(");
            let mut patterns = vec![self.word()?];
            while !self.at_word() && self.eat("|") {
                patterns.push(self.word()?);
            }
            self.expect(")")?;
            arms.push((patterns, self.list()?));
            self.eat(";;");
        }
    }

    fn conditional(&mut self) -> Parsed<Command> {
        let mut words: Vec<Word> = Vec::new();
        while !self.keyword("]]") {
            words.push(if words.last().and_then(|word| super::bare(word)) == Some("=~") {
                self.word_until(char::is_whitespace)?
            } else if let Some(operator) = self.eat_any(&["&&", "||", "(", ")", "<", ">"]) {
                self.newlines()?;
                vec![Part::Bare(operator.into())]
            } else {
                self.word()?
            });
        }
        Ok(Command::Conditional(words))
    }
}
