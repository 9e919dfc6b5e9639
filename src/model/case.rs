//! Cases, and the groups that give them points.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::{Points, Share, Value};

#[derive(Clone, Debug, Serialize)]
pub struct Case {
    pub id: String,
    /// The position of its group.
    pub group: usize,
    pub input: CaseInput,
    pub expected: Option<Value>,
}

/// A handle on one input, which is cheap to pass around however large the input is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CaseInput(Arc<[Value]>);

#[derive(Clone, Debug, Serialize)]
pub struct Group {
    pub name: String,
    pub points: Points,
    pub scoring: Scoring,
    pub hidden: bool,
    /// Positions of earlier groups.
    pub requires: Vec<usize>,
}

/// How a group's points are earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// The cases share the points.
    #[default]
    Each,
    /// Every case must pass.
    All,
}

impl CaseInput {
    /// In the order of the problem's inputs.
    pub fn values(&self) -> &[Value] {
        &self.0
    }
}

impl From<Vec<Value>> for CaseInput {
    fn from(values: Vec<Value>) -> CaseInput {
        CaseInput(values.into())
    }
}

impl Serialize for CaseInput {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(serializer)
    }
}

impl Group {
    /// What passing so many of the group's cases earns.
    pub fn share(&self, passed: usize, cases: usize) -> Share {
        let earning = if self.scoring == Scoring::All && passed < cases { 0 } else { passed };
        Share { points: self.points, earning, cases }
    }
}
