//! Liberty's Boolean expressions, and the chance that one is true.

/// Truth tables and probabilities cost up to 2^n steps. The widest real gates name ten pins.
pub const MAX_PINS: usize = 12;
const MAX_DEPTH: usize = 64;

/// An expression over a cell's pins, which it names by index.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Logic {
    Constant(bool),
    Pin(usize),
    Not(Box<Logic>),
    And(Vec<Logic>),
    Or(Vec<Logic>),
    Xor(Vec<Logic>),
}

impl Logic {
    /// `None` if the text is malformed, or names too many pins or one that `find` does not know.
    pub fn parse(text: &str, find: &dyn Fn(&str) -> Option<usize>) -> Option<Self> {
        let mut parser = Parser { rest: text, find, depth: 0 };
        let logic = parser.or()?;
        (parser.peek().is_none() && logic.pins().len() <= MAX_PINS).then_some(logic)
    }

    /// The pins named, each once, in order of appearance.
    pub fn pins(&self) -> Vec<usize> {
        let mut pins = Vec::new();
        self.visit(&mut |pin| {
            if !pins.contains(&pin) {
                pins.push(pin);
            }
        });
        pins
    }

    pub fn names(&self, pin: usize) -> bool {
        let mut found = false;
        self.visit(&mut |named| found |= named == pin);
        found
    }

    fn visit(&self, each: &mut impl FnMut(usize)) {
        match self {
            Self::Constant(_) => {}
            Self::Pin(pin) => each(*pin),
            Self::Not(inner) => inner.visit(each),
            Self::And(terms) | Self::Or(terms) | Self::Xor(terms) => terms.iter().for_each(|term| term.visit(each)),
        }
    }

    pub fn value(&self, pin_value: &impl Fn(usize) -> bool) -> bool {
        self.partial(&|pin| Some(pin_value(pin))) == Some(true)
    }

    /// The value, if the pins known so far decide it.
    fn partial(&self, known: &impl Fn(usize) -> Option<bool>) -> Option<bool> {
        let decided_by = |terms: &[Self], decisive: bool| {
            let mut result = Some(!decisive);
            for term in terms {
                match term.partial(known) {
                    Some(value) if value == decisive => return Some(decisive),
                    Some(_) => {}
                    None => result = None,
                }
            }
            result
        };
        match self {
            Self::Constant(value) => Some(*value),
            Self::Pin(pin) => known(*pin),
            Self::Not(inner) => inner.partial(known).map(|value| !value),
            Self::And(terms) => decided_by(terms, false),
            Self::Or(terms) => decided_by(terms, true),
            Self::Xor(terms) => terms.iter().try_fold(false, |sum, term| Some(sum ^ term.partial(known)?)),
        }
    }

    /// Entry i is the value when the k-th of [`Self::pins`] holds bit k of i.
    pub fn truth_table(&self) -> Vec<u8> {
        let pins = self.pins();
        let bit = |row: usize, pin| pins.iter().position(|&named| named == pin).is_some_and(|k| row >> k & 1 == 1);
        (0..1 << pins.len()).map(|row| self.value(&|pin| bit(row, pin)).into()).collect()
    }

    /// The chance of being true if each pin is an independent coin.
    pub fn probability(&self, chance: &impl Fn(usize) -> f64) -> f64 {
        self.expand(&self.pins(), &mut Vec::new(), chance)
    }

    /// Shannon's expansion, stopping as soon as the pins fixed so far decide the value.
    fn expand(&self, pins: &[usize], fixed: &mut Vec<bool>, chance: &impl Fn(usize) -> f64) -> f64 {
        let known = |pin| pins.iter().zip(fixed.iter()).find(|(named, _)| **named == pin).map(|(_, value)| *value);
        if let Some(value) = self.partial(&known) {
            return f64::from(u8::from(value));
        }
        let high = chance(pins[fixed.len()]);
        let mut branch = |value| {
            fixed.push(value);
            let probability = self.expand(pins, fixed, chance);
            fixed.pop();
            probability
        };
        high * branch(true) + (1.0 - high) * branch(false)
    }

    /// This expression with `pin` held at `value`.
    pub fn given(&self, pin: usize, value: bool) -> Self {
        let all = |terms: &[Self]| terms.iter().map(|term| term.given(pin, value)).collect();
        match self {
            Self::Pin(named) if *named == pin => Self::Constant(value),
            Self::Constant(_) | Self::Pin(_) => self.clone(),
            Self::Not(inner) => Self::Not(Box::new(inner.given(pin, value))),
            Self::And(terms) => Self::And(all(terms)),
            Self::Or(terms) => Self::Or(all(terms)),
            Self::Xor(terms) => Self::Xor(all(terms)),
        }
    }

    /// True when flipping `pin` flips this expression.
    pub fn sensitivity(&self, pin: usize) -> Self {
        Self::Xor(vec![self.given(pin, false), self.given(pin, true)])
    }

    /// The pin and whether it is taken as it is, if the expression is one pin or its inverse.
    pub fn literal(&self) -> Option<(usize, bool)> {
        match self {
            Self::Pin(pin) => Some((*pin, true)),
            Self::Not(inner) => inner.literal().map(|(pin, positive)| (pin, !positive)),
            _ => None,
        }
    }

    pub fn to_liberty<'a>(&self, name: &impl Fn(usize) -> &'a str) -> String {
        let joined = |terms: &[Self], operator| {
            let terms: Vec<_> = terms.iter().map(|term| term.to_liberty(name)).collect();
            format!("({})", terms.join(operator))
        };
        match self {
            Self::Constant(value) => u8::from(*value).to_string(),
            Self::Pin(pin) => name(*pin).to_owned(),
            Self::Not(inner) => format!("!{}", inner.to_liberty(name)),
            Self::And(terms) => joined(terms, "&"),
            Self::Or(terms) => joined(terms, "|"),
            Self::Xor(terms) => joined(terms, "^"),
        }
    }
}

/// Liberty binds inversion tightest, then XOR, then AND (also written as a space), then OR.
struct Parser<'a> {
    rest: &'a str,
    find: &'a dyn Fn(&str) -> Option<usize>,
    depth: usize,
}

impl Parser<'_> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == '\\');
        self.rest.chars().next()
    }

    fn take(&mut self, any_of: &str) -> bool {
        let found = self.peek().is_some_and(|c| any_of.contains(c));
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    fn series(
        &mut self,
        term: fn(&mut Self) -> Option<Logic>,
        continues: fn(&mut Self) -> bool,
        join: fn(Vec<Logic>) -> Logic,
    ) -> Option<Logic> {
        let first = term(self)?;
        if !continues(self) {
            return Some(first);
        }
        let mut terms = vec![first, term(self)?];
        while continues(self) {
            terms.push(term(self)?);
        }
        Some(join(terms))
    }

    fn or(&mut self) -> Option<Logic> {
        self.series(Self::and, |parser| parser.take("|+"), Logic::Or)
    }

    fn and(&mut self) -> Option<Logic> {
        let continues = |parser: &mut Self| parser.take("&*") || parser.peek().is_some_and(|c| !"|+)".contains(c));
        self.series(Self::xor, continues, Logic::And)
    }

    fn xor(&mut self) -> Option<Logic> {
        self.series(Self::inverted, |parser| parser.take("^"), Logic::Xor)
    }

    fn inverted(&mut self) -> Option<Logic> {
        let mut invert = false;
        while self.take("!") {
            invert = !invert;
        }
        let atom = self.atom()?;
        while self.take("'") {
            invert = !invert;
        }
        Some(if invert { Logic::Not(Box::new(atom)) } else { atom })
    }

    fn atom(&mut self) -> Option<Logic> {
        if self.take("(") {
            self.depth += 1;
            let inner = if self.depth > MAX_DEPTH { None } else { self.or() }?;
            self.depth -= 1;
            return self.take(")").then_some(inner);
        }
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_[].".contains(c));
        let (name, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        match name {
            "" => None,
            "0" | "1" => Some(Logic::Constant(name == "1")),
            _ => (self.find)(name).map(Logic::Pin),
        }
    }
}
