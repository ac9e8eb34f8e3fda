//! A message in a report.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sharkfuzz_messages::{Message, Say};

/// In JSON it is its English text, whatever the locale.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Words(pub Message);

impl Words {
    pub(crate) fn of(message: impl Say) -> Self {
        Self(message.message())
    }
}

impl Default for Words {
    fn default() -> Self {
        Self(Message::verbatim(""))
    }
}

impl Say for &Words {
    fn message(self) -> Message {
        self.0.clone()
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Message::verbatim).map(Self)
    }
}
