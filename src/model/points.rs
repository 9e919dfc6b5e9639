//! Scores, held as whole hundredths so that no sum depends on rounding.

use std::fmt;
use std::iter::Sum;

use num_rational::BigRational;
use num_traits::ToPrimitive;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A number of points, exact to two decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema)]
pub struct Points(#[schemars(with = "f64", range(min = 0))] u64);

/// A group's points, of which `earning` out of `cases` parts are earned.
#[derive(Clone, Copy)]
pub struct Share {
    pub points: Points,
    pub earning: usize,
    pub cases: usize,
}

impl Points {
    pub const ZERO: Points = Points(0);
    const MAX: f64 = 1e9;

    /// The exact sum of the shares, rounded once and never up to full marks.
    pub fn earned(shares: impl IntoIterator<Item = Share>) -> Points {
        let (mut exact, mut maximum) = (BigRational::default(), 0);
        for Share { points, earning, cases } in shares {
            exact += BigRational::new((u128::from(points.0) * earning as u128).into(), cases.max(1).into());
            maximum += points.0;
        }
        let rounded = exact.round().to_u64().unwrap_or(maximum);
        Points(if rounded == maximum && exact.floor() != exact { maximum - 1 } else { rounded })
    }

    /// These points out of `from`, as points out of `to`. Rounded like a sum, and so never up to full marks.
    pub fn scaled(self, from: Points, to: Points) -> Points {
        Points::earned([Share { points: to, earning: self.0 as usize, cases: from.0 as usize }])
    }

    /// `None` unless the number is within the limit and has at most two decimals.
    pub fn exactly(number: f64) -> Option<Points> {
        let points = Points((number * 100.0).round() as u64);
        ((0.0..=Points::MAX).contains(&number) && points.as_f64() == number).then_some(points)
    }

    /// As a gradebook writes them, where the last comma or full stop is the decimal point.
    pub fn parse(cell: &str) -> Option<Points> {
        let (whole, decimals) = cell.rsplit_once([',', '.']).unwrap_or((cell, "0"));
        let number: f64 = format!("{}.{decimals}", whole.replace([',', '.'], "")).parse().ok()?;
        Points::exactly((number * 100.0).round() / 100.0)
    }

    /// Compared in whole numbers, so that exactly the pass mark passes.
    pub fn is_below_percent(self, percent: f64, maximum: Points) -> bool {
        u128::from(self.0) * 1_000_000 < (percent * 10_000.0).round() as u128 * u128::from(maximum.0)
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        Points(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.as_f64(), f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(100) {
            serializer.serialize_u64(self.0 / 100)
        } else {
            serializer.serialize_f64(self.as_f64())
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Points, D::Error> {
        Points::exactly(f64::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("points must be from 0 to 1,000,000,000, with at most two decimals"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(hundredths: u64, earning: usize, cases: usize) -> Share {
        Share { points: Points(hundredths), earning, cases }
    }

    #[test]
    fn thirds_are_summed_before_rounding() {
        assert_eq!(Points::earned([share(1000, 1, 3); 3]), Points(1000));
        assert_eq!(Points::earned([share(1000, 2, 3)]), Points(667));
    }

    #[test]
    fn a_failed_case_never_rounds_up_to_full_marks() {
        assert_eq!(Points::earned([share(100, 999, 1000)]), Points(99));
        assert_eq!(Points::earned([share(100, 1000, 1000)]), Points(100));
        assert_eq!(Points::earned([share(0, 1, 2)]), Points(0));
    }
}
