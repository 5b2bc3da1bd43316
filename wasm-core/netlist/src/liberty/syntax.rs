//! Liberty's syntax: nested groups of attributes, borrowed from the text without copying.

const MAX_DEPTH: usize = 32;

/// What is wrong, and the byte of the text at which it was found.
pub struct Fault {
    pub at: usize,
    pub message: String,
}

/// `name : value;`, `name (value);` or `name (value) { body }`.
pub struct Statement<'a> {
    pub name: &'a str,
    /// As written, with any quotes and commas.
    raw: &'a str,
    pub body: Vec<Statement<'a>>,
    at: usize,
}

impl<'a> Statement<'a> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn all<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Self> {
        self.body.iter().filter(move |statement| statement.is(name))
    }

    pub fn find(&self, name: &str) -> Option<&Self> {
        self.body.iter().find(|statement| statement.is(name))
    }

    pub fn value(&self) -> &'a str {
        self.raw.trim_matches(|c: char| c.is_ascii_whitespace() || c == '"')
    }

    /// The value as a list, however it is quoted and continued across lines.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.raw.split([',', ' ', '"', '\\', '\n', '\r', '\t']).filter(|word| !word.is_empty())
    }

    pub fn numbers(&self) -> Result<Vec<f64>, Fault> {
        let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
        let wrong = |word| self.fault(format!("{} holds \"{word:.40}\", which is not a number", self.name));
        self.words().map(|word| number(word).ok_or_else(|| wrong(word))).collect()
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.find(name).map(Self::value)
    }

    pub fn says(&self, name: &str, value: &str) -> bool {
        self.text(name).is_some_and(|text| text.eq_ignore_ascii_case(value))
    }

    /// The attribute's number; of a range, the upper end.
    pub fn number(&self, name: &str) -> Result<Option<f64>, Fault> {
        self.find(name).map_or(Ok(None), |found| Ok(found.numbers()?.pop()))
    }

    pub fn fault(&self, message: String) -> Fault {
        Fault { at: self.at, message }
    }
}

pub fn parse(text: &str) -> Result<Vec<Statement<'_>>, Fault> {
    let mut scanner = Scanner { text, at: text.len() - text.trim_start_matches('\u{feff}').len() };
    let statements = scanner.statements(0)?;
    match scanner.peek()? {
        None => Ok(statements),
        Some(_) => scanner.fail("this } closes nothing".into()),
    }
}

/// Stops only at ASCII bytes, so every slice it takes is whole characters.
struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn fail<T>(&self, message: String) -> Result<T, Fault> {
        Err(Fault { at: self.at, message })
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next byte that is not space or comment.
    fn peek(&mut self) -> Result<Option<u8>, Fault> {
        loop {
            match self.rest() {
                [b' ' | b'\t' | b'\r' | b'\n' | b'\\', ..] => self.at += 1,
                [b'/', b'*', ..] => match self.text[self.at + 2..].find("*/") {
                    Some(length) => self.at += length + 4,
                    None => return self.fail("this comment is never closed".into()),
                },
                [b'/', b'/', ..] => self.at += self.text[self.at..].find('\n').unwrap_or(self.rest().len()),
                rest => return Ok(rest.first().copied()),
            }
        }
    }

    /// The text up to the first `stop` outside quotes.
    fn until(&mut self, stop: impl Fn(&[u8]) -> bool) -> Result<&'a str, Fault> {
        let start = self.at;
        loop {
            match self.rest() {
                [b'"', ..] => match self.text[self.at + 1..].find('"') {
                    Some(length) => self.at += length + 2,
                    None => return self.fail("this quotation is never closed".into()),
                },
                rest if rest.is_empty() || stop(rest) => return Ok(&self.text[start..self.at]),
                _ => self.at += 1,
            }
        }
    }

    fn statements(&mut self, depth: usize) -> Result<Vec<Statement<'a>>, Fault> {
        if depth > MAX_DEPTH {
            return self.fail(format!("groups are nested more than {MAX_DEPTH} deep"));
        }
        let mut statements = Vec::new();
        loop {
            match self.peek()? {
                None | Some(b'}') => return Ok(statements),
                Some(b';') => self.at += 1,
                Some(_) => statements.push(self.statement(depth)?),
            }
        }
    }

    fn statement(&mut self, depth: usize) -> Result<Statement<'a>, Fault> {
        let at = self.at;
        let name = self.until(|rest| rest[0].is_ascii_whitespace() || b":(){};".contains(&rest[0]))?;
        let mut statement = Statement { name, raw: "", body: Vec::new(), at };
        match self.peek()? {
            Some(b':') => {
                self.at += 1;
                self.peek()?;
                // Some libraries leave out the semicolon at the end of a line.
                statement.raw =
                    self.until(|rest| matches!(rest, [b';' | b'\n' | b'}', ..] | [b'/', b'*' | b'/', ..]))?;
            }
            Some(b'(') => {
                self.at += 1;
                statement.raw = self.until(|rest| matches!(rest[0], b')' | b'{' | b'}' | b';'))?;
                self.close(b')', &statement)?;
                if self.peek()? == Some(b'{') {
                    self.at += 1;
                    statement.body = self.statements(depth + 1)?;
                    self.close(b'}', &statement)?;
                }
            }
            _ => return Err(statement.fault(format!("expected : or ( after \"{name:.40}\"; is this a Liberty file?"))),
        }
        Ok(statement)
    }

    fn close(&mut self, bracket: u8, statement: &Statement) -> Result<(), Fault> {
        let hint = match self.peek()? {
            Some(found) if found == bracket => {
                self.at += 1;
                return Ok(());
            }
            Some(_) => "",
            None => "; the file seems cut short",
        };
        Err(statement.fault(format!("{:.40} lacks its closing {}{hint}", statement.name, char::from(bracket))))
    }
}
