//! Whether bytes are a JSON object, with the complaint that Go's decoder makes if they are not.

type Checked = Result<(), String>;

struct Scanner<'a>(&'a [u8]);

pub(super) fn object(bytes: &[u8]) -> Checked {
    Scanner(bytes).document()?;
    let found = match bytes.trim_ascii_start().first() {
        Some(b'{' | b'n') => return Ok(()),
        Some(b'[') => "array",
        Some(b'"') => "string",
        Some(b't' | b'f') => "bool",
        _ => "number",
    };
    Err(format!("json: cannot unmarshal {found} into Go value of type map[string]interface {{}}"))
}

impl Scanner<'_> {
    fn document(&mut self) -> Checked {
        let mut closers = Vec::new();
        loop {
            if let Some(closer) = self.start_of_value()? {
                closers.push(closer);
            } else {
                while closers.last().is_some_and(|closer| self.token(*closer)) {
                    closers.pop();
                }
                self.0 = self.0.trim_ascii_start();
                match closers.last() {
                    None if self.0.is_empty() => return Ok(()),
                    None => return self.refuse("after top-level value"),
                    Some(_) if self.token(b',') => {}
                    Some(b'}') => return self.refuse("after object key:value pair"),
                    Some(_) => return self.refuse("after array element"),
                }
            }
            if closers.last() == Some(&b'}') {
                self.key()?;
            }
        }
    }

    /// Reads a scalar or an empty collection, or else opens a collection and returns what will close it.
    fn start_of_value(&mut self) -> Result<Option<u8>, String> {
        for (opener, closer) in [(b'{', b'}'), (b'[', b']')] {
            if self.token(opener) {
                return Ok((!self.token(closer)).then_some(closer));
            }
        }
        let literal = ["true", "false", "null"].into_iter().find(|word| word.as_bytes().first() == self.0.first());
        if let Some(word) = literal {
            if let Some(letter) = word.chars().find(|letter| !self.take(&[*letter as u8])) {
                self.refuse(&format!("in literal {word} (expecting '{letter}')"))?;
            }
        } else if self.take(b"\"") {
            self.rest_of_string()?;
        } else if self.take(b"-0123456789") {
            while self.take(b"0123456789.eE+-") {}
        } else {
            self.refuse("looking for beginning of value")?;
        }
        Ok(None)
    }

    fn key(&mut self) -> Checked {
        if !self.token(b'"') {
            return self.refuse("looking for beginning of object key string");
        }
        self.rest_of_string()?;
        if self.token(b':') { Ok(()) } else { self.refuse("after object key") }
    }

    fn rest_of_string(&mut self) -> Checked {
        while !self.take(b"\"") {
            match self.0.split_first() {
                Some((b'\\', rest)) => {
                    self.0 = rest;
                    if !self.take(b"\"\\/bfnrtu") {
                        return self.refuse("in string escape code");
                    }
                }
                Some((b' '.., rest)) => self.0 = rest,
                _ => return self.refuse("in string literal"),
            }
        }
        Ok(())
    }

    fn take(&mut self, any_of: &[u8]) -> bool {
        let found = self.0.split_first().filter(|(byte, _)| any_of.contains(byte));
        found.map(|(_, rest)| self.0 = rest).is_some()
    }

    fn token(&mut self, byte: u8) -> bool {
        self.0 = self.0.trim_ascii_start();
        self.take(&[byte])
    }

    fn refuse(&self, context: &str) -> Checked {
        let shown = match self.0.first() {
            None => return Err("unexpected end of JSON input".into()),
            Some(b'\'') => "\\'".into(),
            Some(b'"') => "\"".into(),
            Some(byte) => crate::quote(&char::from(*byte).to_string()).replace('"', ""),
        };
        Err(format!("invalid character '{shown}' {context}"))
    }
}
