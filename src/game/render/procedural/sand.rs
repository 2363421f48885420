//! The sand table: hollows scooped by hand, with what came out of them heaped round their lips.

use bevy::prelude::*;

use super::field::Field;
use super::noise::{Noise, wave};
use super::{Carving, over, ramp, rgb, soft_min};
use crate::game::board::Layout;

const SMOOTHED: Vec3 = rgb(222, 184, 134);
const DAMP: Vec3 = rgb(166, 122, 80);
const REACH: f32 = 7.0;

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let (broad, lumps, crumbs) = (Noise::new(24, 24, 1), Noise::new(80, 80, 2), Noise::new(260, 260, 3));
    let rims = blank.rim_distances(layout, REACH);
    let softened = rims.coarsened(3.0).blurred(1.2);
    let mut form = rims.map(|point, _| {
        let at = point / 100.0;
        let out = softened.sample(point) * (1.0 + 0.22 * broad.at(at));
        let heap = ramp(3.6, 0.5, out);
        heap * (0.95 + 0.3 * broad.at(at + 0.5) + 0.07 * lumps.at(at))
    });
    for hollow in layout.spots.iter().map(|spot| spot.hollow) {
        form.stamp(Rect::from_center_half_size(hollow.centre, hollow.half_size() + 3.0), |point, height| {
            let distance = hollow.offset(point).length();
            // The wall is uneven only near its top, above where pebbles lie.
            let uneven = (0.25 + 0.25 * broad.at(point / 70.0)) * ramp(-2.0, 0.5, distance - hollow.rim());
            *height = soft_min(*height, hollow.height(distance + uneven - 0.35 * uneven.min(0.1)) - 0.4 * uneven, 0.45);
        });
    }
    let detail = form.generate(|index, point| {
        let (rim, at) = (rims.values[index], point / 100.0);
        if rim >= REACH {
            return 0.0;
        }
        let fingers = 0.045 * wave(0.7 * rim + 0.8 * broad.at(at)) * ramp(0.2, -0.6, rim) * ramp(-5.0, -3.0, rim);
        let spill = ramp(5.5, 1.5, rim) * (0.05 * lumps.at(at + 0.3) + 0.03 * crumbs.at(at));
        form.values[index] + fingers + spill
    });
    let paint = rims.painted(|index, point| {
        let rim = rims.values[index];
        let smoothed = over(Vec4::ZERO, SMOOTHED, ramp(4.6, 2.0, rim + 1.2 * broad.at(point / 100.0 + 0.2)));
        over(smoothed, DAMP, 0.4 * ramp(0.4, -2.4, rim + 0.3 * lumps.at(point / 100.0)))
    });
    Carving { form, detail, paint }
}
