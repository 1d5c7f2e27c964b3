goal: {fr: Tenir les relais tour après tour, en: Hold the relays round after round}
deployment: {kind: short_edges}
mechanics: [control]
pieces:
  - {kind: token, count: size(relays), label: {fr: Relais, en: Relay}}
  - {kind: scenery, count: 4, label: {fr: Bois et fermes, en: Woods and farms}}

facts:
  relays: from_pack
  feats:
    kind: flag
    each: true
    per_round: true
    count: 2
    label: {fr: Ce tour-ci, en: This round}
    items:
      - {fr: Message émis, en: Message sent}
      - {fr: Dans la zone adverse, en: In the enemy zone}
  command: from_pack
  leader_lost: from_pack

score:
  - use: relays
  - track: ground
    each_round: count(relays == me and previous(relays) == enemy)
    text: {fr: En plus pour chacun que l'adversaire tenait au tour précédent, en: Extra for each one that the enemy held the round before}
  - track: mission
    each_round: feats[1]
    points: 2
    max: 6
    text: {fr: Par message émis, en: For each message sent}
  - track: mission
    each_round: feats[2]
    text: {fr: Par tour fini avec un combattant dans la zone de déploiement adverse, en: For each round ended with a fighter in the enemy deployment zone}
  - use: leader

result:
  - use: most_vp

reminders:
  - use: command

aids:
  nerve: from_pack

map:
  texture: grass
  objects:
    - {kind: scenery, texture: road, points: [[6, 10.8], [30, 10.8], [30, 13.2], [6, 13.2]], label: {fr: Route, en: Road}}
    - use: short_edges
    - {kind: scenery, texture: wood, points: [[7.5, 17], [11, 15.5], [14.5, 17.5], [14, 22], [9, 22.5]], label: &wood {fr: Bois, en: Wood}}
    - {kind: scenery, texture: wood, points: [[28.5, 7], [25, 8.5], [21.5, 6.5], [22, 2], [27, 1.5]], label: *wood}
    - {kind: scenery, icon: house, at: [9.5, 7.5], size: [4, 3.5], label: &farm {fr: Ferme, en: Farm}}
    - {kind: scenery, icon: house, at: [26.5, 16.5], size: [4, 3.5], label: *farm}
    - {kind: objective, icon: antenna, at: [16, 4], radius: 3, tag: 1, fact: relays.0, label: &relay {fr: Relais, en: Relay}}
    - {kind: objective, icon: antenna, at: [18, 12], radius: 3, tag: 2, fact: relays.1, label: *relay}
    - {kind: objective, icon: antenna, at: [20, 20], radius: 3, tag: 3, fact: relays.2, label: *relay}

examples:
  - name: A relay that changes hands pays twice
    facts:
      relays: [[a, b, b], [a, a, b]]
    expect: {winner: a, a: {ground: 4, vp: 4}, b: {ground: 3, vp: 3}}
  - name: The fourth message is worth nothing
    facts:
      feats:
        - [{a: true}, {}]
        - [{a: true}, {b: true}]
        - [{a: true}, {b: true}]
        - [{a: true}, {}]
    expect: {winner: a, a: {mission: 6}, b: {mission: 2}}
  - name: The leader breaks a tie
    facts:
      relays: [[a, a, null]]
      leader_lost: {a: true}
      command: {a: 6}
    expect: {winner: b, a: {vp: 0}, b: {vp: 0}}
