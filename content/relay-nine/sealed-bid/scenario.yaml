goal: {fr: Sortir autant de caisses que promis, en: Bring out as many crates as you promised}
deployment: {kind: short_edges}
mechanics: [control, carry, secrets]
pieces:
  - {kind: token, count: crates, label: {fr: Caisse, en: Crate}}
  - {kind: token, count: size(depots), label: {fr: Dépôt, en: Depot}}
  - {kind: scenery, count: 4, label: {fr: Camions et gravats, en: Lorries and rubble}}

facts:
  budget: {kind: army, step: 25, label: {fr: Crédits par escouade, en: Credits per crew}}
  command: from_pack
  depots: {kind: control, count: 2, label: {fr: Dépôt, en: Depot}}
  hauled: {kind: count, each: true, total: crates, label: {fr: Caisses sorties, en: Crates brought out}}
  intact:
    kind: count
    each: true
    show_when: hauled > 0
    max: hauled
    label: {fr: Dont intactes, en: Of which intact}
  bid: {kind: count, each: true, values: [1, 2, 3], label: {fr: Offre, en: Bid}}
  leader_lost: from_pack

lookups:
  crates_for: {0: 5, 150: 7}

setup:
  crates: {value: crates_for(budget), label: {fr: Caisses, en: Crates}}

secrets:
  bid:
    fact: bid
    label: {fr: Offre sous pli, en: Sealed bid}
    help: {fr: Le nombre de caisses que vous promettez de sortir., en: The number of crates that you promise to bring out.}

score:
  - track: ground
    per: held(depots)
    points: 2
    text: {fr: Par dépôt tenu à la fin, en: For each depot held at the end}
  - track: mission
    per: hauled
    text: {fr: Par caisse sortie, en: For each crate brought out}
  - track: mission
    per: intact
    text: {fr: En plus pour chacune qui est intacte, en: Extra for each one that is intact}
  - track: mission
    when: hauled >= bid
    points: ground * bid
    worth: 0–12
    text:
      fr: "Sortir au moins autant de caisses que son offre : son Terrain multiplié par l'offre"
      en: "Bring out at least as many crates as you bid: your Ground multiplied by the bid"
  - use: leader

result:
  - use: most_vp

reminders:
  - when: round == 0
    text: {fr: Notez votre offre avant de vous déployer., en: Note your bid before you deploy.}
  - use: command

aids:
  nerve: from_pack

map:
  texture: paving
  objects:
    - use: short_edges
    - {kind: scenery, texture: rubble, points: [[21.5, 2], [27, 1.5], [28.5, 5], [25.5, 7.5], [22, 6]], label: &rubble {fr: Gravats, en: Rubble}}
    - {kind: scenery, texture: rubble, points: [[14.5, 22], [9, 22.5], [7.5, 19], [10.5, 16.5], [14, 18]], label: *rubble}
    - {kind: scenery, icon: vehicle, at: [12, 12.5], size: [5, 3], label: &lorry {fr: Camion, en: Lorry}}
    - {kind: scenery, icon: vehicle, at: [24, 11.5], size: [5, 3], label: *lorry}
    - {kind: token, icon: crate, count: crates, along: [[18, 3], [18, 21]], size: [2, 2], label: {fr: Caisse, en: Crate}}
    - {kind: objective, icon: materials, at: [12, 5], radius: 3, tag: 1, fact: depots.0, label: &depot {fr: Dépôt, en: Depot}}
    - {kind: objective, icon: materials, at: [24, 19], radius: 3, tag: 2, fact: depots.1, label: *depot}

examples:
  - name: A bid that is met multiplies Ground, and one that is missed gives nothing
    facts: {depots: [a, b], bid: {a: 2, b: 3}, hauled: {a: 2, b: 2}, intact: {a: 1, b: 2}}
    expect: {winner: a, a: {ground: 2, mission: 7, vp: 9}, b: {ground: 2, mission: 4, vp: 6}}
  - name: A hidden field counts for nothing
    facts: {intact: {a: 2}}
    expect: {outcome: draw, a: {vp: 0}}
  - name: No more intact crates than crates brought out
    facts: {hauled: {a: 1}, intact: {a: 2}}
    refused: intact
  - name: Larger crews fight over more crates
    facts: {budget: 150, hauled: {a: 3, b: 4}}
    expect: {winner: b, setup: {crates: 7}}
