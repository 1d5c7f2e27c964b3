objects:
  - {kind: deployment, side: a, edge: top, depth: 15}
  - {kind: deployment, side: b, edge: bottom, depth: 15}
  - {kind: water, at: [60, 30], size: [120, 8.6], texture: water, label: River}
  - {kind: objective, at: [60, 30], size: [10, 8.6], tag: "1", fact: bridges.0, icon: bridge, label: Bridge}
  - {kind: token, at: [20, 20], radius: 2, icon: gem, label: Gem}
  - {kind: measure, from: [0, 38], to: [10, 38]}
