order: 2
game: MonCon'F
sources:
  - title: Scenari, extension pour MonCon'F
    by: Jugger (Les Studios du Dragon Rose)
unit: cm
table: [75, 75]
control: monconf
pieces:
  - {kind: scenery, count: 4, label: {fr: "Décors standard, environ", en: "Standard scenery, roughly"}}
tracks:
  pv: {label: {fr: PV, en: VP}}

map_parts:
  deployment_zones:
    - {kind: deployment, side: a, edge: top, depth: 20}
    - {kind: deployment, side: b, edge: bottom, depth: 20}
    - {kind: measure, from: [24, 20], to: [24, 55]}
