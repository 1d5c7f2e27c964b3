goal: {fr: Tenir les relais tout en exécutant ses ordres, en: Hold the relays while you carry out your orders}
deployment: {kind: short_edges}
mechanics: [control]
pieces:
  - {kind: token, count: size(relays), label: {fr: Relais, en: Relay}}
  - {kind: scenery, count: 6, label: {fr: "Ruines, camions et gravats", en: "Ruins, lorries and rubble"}}

facts:
  relays: from_pack

decks:
  orders: from_pack

score:
  - use: relays

aids:
  nerve: from_pack

map:
  texture: paving
  objects:
    - use: short_edges
    - {kind: scenery, texture: rubble, points: [[8, 2.5], [12, 1.5], [13.5, 5], [11, 7.5], [8, 6]], label: &rubble {fr: Gravats, en: Rubble}}
    - {kind: scenery, texture: rubble, points: [[28, 21.5], [24, 22.5], [22.5, 19], [25, 16.5], [28, 18]], label: *rubble}
    - {kind: scenery, icon: ruin, at: [25, 6], size: [4, 5], label: &ruin {fr: Ruine, en: Ruin}}
    - {kind: scenery, icon: ruin, at: [11, 18], size: [4, 5], label: *ruin}
    - {kind: scenery, icon: vehicle, at: [11, 11.5], size: [5, 3], label: &lorry {fr: Camion, en: Lorry}}
    - {kind: scenery, icon: vehicle, at: [25, 12.5], size: [5, 3], label: *lorry}
    - {kind: objective, icon: antenna, at: [18, 4], radius: 3, tag: 1, fact: relays.0, label: &relay {fr: Relais, en: Relay}}
    - {kind: objective, icon: antenna, at: [18, 12], radius: 3, tag: 2, fact: relays.1, label: *relay}
    - {kind: objective, icon: antenna, at: [18, 20], radius: 3, tag: 3, fact: relays.2, label: *relay}

examples:
  - name: An order pays in the round in which it is scored
    facts:
      relays: [[a, b, null], [a, a, b]]
    cards:
      orders:
        - {card: first_mast, side: a, drawn: 1, scored: 1}
        - {card: cut_in, side: a, drawn: 1, scored: 2}
        - {card: stay_tuned, side: a, drawn: 2, scored: 2}
        - {card: full_network, side: b, drawn: 1, discarded: 1}
        - {card: clear_out, side: b, drawn: 1, scored: 2, facts: {downed: 3}}
        - {card: last_mast, side: b, drawn: 2}
    expect: {winner: a, a: {ground: 3, mission: 6, vp: 9}, b: {ground: 2, mission: 4, vp: 6}}
  - name: Both sides can have the same order, and one that is not met pays nothing
    facts:
      relays: [[null, b, null]]
    cards:
      orders:
        - {card: middle_mast, side: a, drawn: 1, scored: 1}
        - {card: middle_mast, side: b, drawn: 1, scored: 1}
        - {card: deep_patrol, side: b, drawn: 1, scored: 1}
    expect: {winner: b, a: {vp: 0}, b: {ground: 1, mission: 5, vp: 6}}
  - name: A hand keeps two orders at most
    cards:
      orders:
        - {card: first_mast, side: a, drawn: 1}
        - {card: middle_mast, side: a, drawn: 1}
        - {card: last_mast, side: a, drawn: 1}
    refused: cards
