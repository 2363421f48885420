/// Software renderers accept reversed edges, and some GPUs draw nonsense.
#[test]
fn every_smoothstep_has_its_edges_in_rising_order() {
    let calls: Vec<_> = include_str!("../render/table.wgsl").split("smoothstep(").skip(1).collect();
    assert!(!calls.is_empty());
    for call in calls {
        let edges: Vec<f32> =
            call.split(',').take(2).map(|edge| edge.trim().parse().expect("a plain number")).collect();
        assert!(edges[0] < edges[1], "{edges:?}");
    }
}
