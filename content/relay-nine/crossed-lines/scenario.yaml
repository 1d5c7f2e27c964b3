goal: {fr: "À deux contre deux, tenir chacun son relais", en: "Two against two, hold a relay each"}
deployment:
  kind: special
  text: {fr: "Un coin par escouade, les partenaires en diagonale", en: "A corner for each crew, with partners diagonally opposite"}
mechanics: [control]
army: {size: 75}
pieces:
  - {kind: token, count: size(relays), label: {fr: Relais, en: Relay}}
  - {kind: scenery, count: 4, label: {fr: Collines et ruines, en: Hills and ruins}}

table: [36, 36]
sides: {alpha: Alpha, bravo: Bravo, kilo: Kilo, lima: Lima}
teams:
  valley: {label: {fr: La Vallée, en: The Valley}, sides: [alpha, bravo]}
  coast: {label: {fr: La Côte, en: The Coast}, sides: [kilo, lima]}

facts:
  relays: from_pack
  command: from_pack
  leader_lost: from_pack

values:
  on_air: held(relays) > 0

score:
  - use: relays
  - track: mission
    each_round: team(count(on_air)) == 2
    text: {fr: Par tour où les deux partenaires tiennent un relais, en: For each round in which both partners hold a relay}
  - use: leader

reminders:
  - use: command

aids:
  nerve: from_pack

map:
  texture: rock
  objects:
    - {kind: deployment, side: alpha, at: [4, 4], size: [8, 8]}
    - {kind: deployment, side: bravo, at: [32, 32], size: [8, 8]}
    - {kind: deployment, side: kilo, at: [32, 4], size: [8, 8]}
    - {kind: deployment, side: lima, at: [4, 32], size: [8, 8]}
    - {kind: scenery, texture: hill, points: [[12, 5], [17, 2.5], [23, 3.5], [24.5, 8], [19, 11], [13.5, 9.5]], label: &hill {fr: Colline, en: Hill}}
    - {kind: scenery, texture: hill, points: [[24, 31], [19, 33.5], [13, 32.5], [11.5, 28], [17, 25], [22.5, 26.5]], label: *hill}
    - {kind: scenery, icon: ruin, at: [12, 18], size: [3.5, 6], label: &ruin {fr: Ruine, en: Ruin}}
    - {kind: scenery, icon: ruin, at: [24, 18], size: [3.5, 6], label: *ruin}
    - {kind: objective, icon: antenna, at: [6, 18], radius: 3, tag: 1, fact: relays.0, label: &relay {fr: Relais, en: Relay}}
    - {kind: objective, icon: antenna, at: [18, 18], radius: 3, tag: 2, fact: relays.1, label: *relay}
    - {kind: objective, icon: antenna, at: [30, 18], radius: 3, tag: 3, fact: relays.2, label: *relay}

examples:
  - name: A relay each is worth more than two for one partner
    facts:
      relays: [[alpha, bravo, kilo], [kilo, kilo, alpha]]
    expect: {winner: valley, alpha: {vp: 3}, bravo: {vp: 2}, kilo: {vp: 3}, lima: {vp: 0}}
  - name: The best crew can be in the losing team
    facts:
      relays: [[alpha, alpha, alpha], [kilo, lima, null]]
    expect: {winner: coast, alpha: {vp: 3}, kilo: {vp: 2}}
  - name: A relay stays with the partner who held it
    facts:
      relays:
        - [bravo]
        - [{fighters: [{side: bravo, presence: 2}, {side: alpha}, {side: kilo}]}]
    expect: {winner: valley, alpha: {vp: 0}, bravo: {vp: 2}}
  - name: A lost leader costs the team
    facts:
      relays: [[alpha, alpha, null]]
      leader_lost: {bravo: true}
    expect: {outcome: draw}
