//! How long some resources had each light.

use std::ops::Range;

use foldhash::HashMap;
use rusqlite::params;

use super::outages::{self, Blind};
use super::spans::{LooseSpans, Spans};
use super::{GONE, moment, name_crc};
use crate::Light;
use crate::live::store::Moment;
use crate::live::{Filter, Place, Tracker};
use crate::server::archive::Archive;

/// In microseconds, by light.
pub struct Availability {
    /// The time for which it was the worst.
    pub worst: [u64; 4],
    /// The time with no resource, and no doubt of that.
    pub absent: u64,
    /// The sum over all the resources.
    pub each: [u128; 4],
}

/// One place's stays, as if nothing had been stale.
#[derive(Default)]
struct Part {
    lights: [LooseSpans; 4],
    each: [u128; 4],
    stale: Spans,
}

struct Meter {
    /// The part of the period that history is whole for.
    known: Range<Moment>,
    /// By cluster.
    outages: HashMap<Option<String>, Vec<(Blind, Range<Moment>)>>,
    lights: [LooseSpans; 4],
    each: [u128; 4],
}

impl Archive {
    /// The filter's states and search play no part. The period must not go past the present.
    pub fn availability(
        &self,
        tracker: &Tracker,
        filter: &Filter,
        period: Range<Moment>,
    ) -> anyhow::Result<Availability> {
        tracker.settle();
        self.save(tracker).map_err(anyhow::Error::msg)?;
        let outages = self.with_history(|_, connection| outages::during(connection, &period))?;
        let mut meter = Meter::new(&period, self.horizon(tracker.now()), outages, filter);

        let store = tracker.store().read();
        // A stay that ends after this is one of those that last now.
        let latest = store.chronicle.as_ref().map_or(0, |chronicle| chronicle.latest);
        store.each_onset(filter, |place, onsets| {
            let mut part = meter.part(place);
            onsets.for_each(|(began, light)| part.add(began..Moment::MAX, light, &meter.known));
            meter.add(part);
        });
        drop(store);

        self.save(tracker).map_err(anyhow::Error::msg)?;
        let scopes = self.with_history(|history, _| {
            Vec::from_iter(history.scopes.matching(filter).map(|(id, place)| (id, place.clone())))
        });
        let (name, known) = (filter.name.as_deref(), meter.known.clone());
        let query = format!(
            "SELECT began, ended, light FROM stays INDEXED BY stays_by_scope
            WHERE scope = ? AND began < ? AND +ended > ? AND +ended <= ? AND light != {GONE} AND {}",
            if name.is_some() { "name_crc = ? AND name = ?" } else { "? IS ?" },
        );
        for (scope, place) in scopes {
            let mut part = meter.part(&place);
            self.with_history(|_, connection| {
                let mut query = connection.prepare_cached(&query)?;
                let mut rows = query.query(params![
                    scope,
                    known.end as i64,
                    known.start as i64,
                    latest as i64,
                    name.map(name_crc),
                    name
                ])?;
                while let Some(row) = rows.next()? {
                    let light =
                        Light::ALL.get(usize::from(row.get::<_, u8>(2)?)).copied().unwrap_or(Light::Unknown);
                    part.add(moment(row.get(0)?)..moment(row.get(1)?), light, &known);
                }
                anyhow::Ok(())
            })?;
            meter.add(part);
        }
        Ok(meter.finish(&period))
    }
}

impl Meter {
    fn new(
        period: &Range<Moment>,
        horizon: Moment,
        outages: Vec<(Blind, Range<Moment>)>,
        filter: &Filter,
    ) -> Self {
        let known = horizon.clamp(period.start, period.end)..period.end;
        let mut meter = Self { known, outages: HashMap::default(), lights: Default::default(), each: [0; 4] };
        meter.lights[Light::Unknown as usize].add(period.start..meter.known.start);
        for (blind, span) in outages {
            if blind.cluster.as_ref().is_none_or(|cluster| blind.part.may_pass(cluster, filter)) {
                meter.lights[Light::Unknown as usize].add(span.clone());
                meter.outages.entry(blind.cluster.clone()).or_default().push((blind, span));
            }
        }
        meter
    }

    fn part(&self, place: &Place) -> Part {
        let (mut stale, clusters) = (LooseSpans::default(), [None, Some(place.cluster.clone())]);
        let outages = clusters.iter().filter_map(|cluster| self.outages.get(cluster)).flatten();
        outages
            .filter(|(blind, _)| blind.is_stale && blind.part.covers(place))
            .for_each(|(_, span)| stale.add(span.clone()));
        Part { stale: stale.tidied(), ..Part::default() }
    }

    fn add(&mut self, part: Part) {
        for light in 0..Light::ALL.len() {
            self.lights[light].add_without(&part.lights[light], &part.stale);
            self.each[light] += part.each[light];
        }
    }

    fn finish(self, period: &Range<Moment>) -> Availability {
        let (mut as_bad, mut before) = (LooseSpans::default(), 0);
        let worst = self.lights.map(|spans| {
            as_bad.add_all(&spans);
            let length = as_bad.tidied().overlap(period);
            length - std::mem::replace(&mut before, length)
        });
        Availability { worst, absent: period.end - period.start - before, each: self.each }
    }
}

impl Part {
    #[inline]
    fn add(&mut self, stay: Range<Moment>, light: Light, known: &Range<Moment>) {
        let stay = stay.start.max(known.start)..stay.end.min(known.end);
        if !stay.is_empty() {
            let stale = self.stale.overlap(&stay);
            self.each[light as usize] += u128::from(stay.end - stay.start - stale);
            self.each[Light::Unknown as usize] += u128::from(stale);
            self.lights[light as usize].add(stay);
        }
    }
}
