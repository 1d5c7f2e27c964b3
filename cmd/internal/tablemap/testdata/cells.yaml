objects:
  - {kind: hex_grid, at: [60, 30], size: [120, 60], cell: 20, addresses: true}
  - {kind: deployment, side: a, cells: [A1, A2]}
  - {kind: scenery, texture: wall, cells: C2, label: Tower}
