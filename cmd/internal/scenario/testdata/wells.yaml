# Ground is capped each round, glory reads another track, the total is a sum, and hidden loot counts for nothing.
rounds: 4
tracks:
  ground: {label: Ground, max_per_round: 4}
  deeds: {label: Deeds, max: 10}
  glory: {label: Glory}
  total: {label: VP, sum: [ground, deeds, glory]}
facts:
  wells: {kind: control, count: 3, per_round: true, label: Well}
  feat: {kind: flag, each: true, per_round: true, label: Feat}
  order: {kind: choice, each: true, label: Order, choices: {hold: Hold, raid: Raid}}
  loot: {kind: count, each: true, show_when: order == raid, label: Loot}
score:
  - {track: ground, each_round: "if(round > 1, held(wells), 0)", text: Each well after the first round}
  - {track: ground, each_round: most(held(wells)), points: 2, text: Most wells}
  - {track: deeds, each_round: feat, points: 3, text: A feat}
  - {track: deeds, per: loot, text: Loot}
  - {track: glory, points: round_up(deeds / 2), text: Half the deeds}
examples:
  - facts: {wells: [[a, b, null], [a, a, a]], feat: [{b: true}, {b: true}], loot: {a: 4}}
    expect: {winner: b, a: {ground: 4, deeds: 0, total: 4}, b: {deeds: 6, glory: 3, total: 9}}
  - facts: {order: {a: raid}, loot: {a: 12}}
    expect: {winner: a, a: {deeds: 10, glory: 5, total: 15}}
