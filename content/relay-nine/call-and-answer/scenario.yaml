goal: {fr: Tenir les relais à la fin de son propre tour de jeu, en: Hold the relays at the end of your own turn}
deployment: {kind: long_edges}
mechanics: [control]
pieces:
  - {kind: token, count: size(relays), label: {fr: Relais, en: Relay}}
  - {kind: scenery, count: 6, label: {fr: "Bois, ruines et camions", en: "Woods, ruins and lorries"}}

facts:
  relays: {kind: control, count: 3, per_turn: true, label: {fr: Relais, en: Relay}}
  command: from_pack
  leader_lost: from_pack

score:
  - track: ground
    each_turn: held(relays)
    text: {fr: Par relais tenu à la fin de votre tour de jeu, en: For each relay held at the end of your turn}
  - track: mission
    each_round: began == me and relays[2] == me
    points: 2
    text:
      fr: Par tour que vous avez commencé, si vous tenez le relais 2 après la réponse
      en: For each round that you began, if you hold relay 2 after the answer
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
    - {kind: deployment, side: a, edge: top, depth: 4}
    - {kind: deployment, side: b, edge: bottom, depth: 4}
    - {kind: scenery, texture: road, at: [18, 12], size: [36, 2.4], label: {fr: Route, en: Road}}
    - {kind: scenery, texture: wood, points: [[9, 6], [12, 4.8], [15, 6], [14.5, 9.5], [10.5, 9.5]], label: &wood {fr: Bois, en: Wood}}
    - {kind: scenery, texture: wood, points: [[27, 18], [24, 19.2], [21, 18], [21.5, 14.5], [25.5, 14.5]], label: *wood}
    - {kind: scenery, icon: ruin, at: [24, 7], size: [5, 3], label: &ruin {fr: Ruine, en: Ruin}}
    - {kind: scenery, icon: ruin, at: [12, 17], size: [5, 3], label: *ruin}
    - {kind: scenery, icon: vehicle, at: [12, 12], size: [4, 2.4], label: &lorry {fr: Camion, en: Lorry}}
    - {kind: scenery, icon: vehicle, at: [24, 12], size: [4, 2.4], label: *lorry}
    - {kind: objective, icon: antenna, at: [5, 12], radius: 3, tag: 1, fact: relays.0, label: &relay {fr: Relais, en: Relay}}
    - {kind: objective, icon: antenna, at: [18, 12], radius: 3, tag: 2, fact: relays.1, label: *relay}
    - {kind: objective, icon: antenna, at: [31, 12], radius: 3, tag: 3, fact: relays.2, label: *relay}

examples:
  - name: Each side scores at the end of its own turn
    first: [a, b]
    facts:
      relays:
        - [[a, a, null], [a, b, b]]
        - [[b, b, b], [a, b, b]]
    expect: {winner: b, a: {ground: 3, mission: 0, vp: 3}, b: {ground: 5, mission: 2, vp: 7}}
  - name: The side that answers gains nothing more from relay 2
    first: [b]
    facts:
      relays:
        - [[null, null, b], [a, a, b]]
        - [[a, a, b], [a, a, b]]
    expect: {winner: a, a: {ground: 4, mission: 0}, b: {ground: 2, mission: 0}}
  - name: A turn that was not played pays nothing
    facts:
      relays:
        - [[a, null, b]]
    expect: {a: {vp: 1}, b: {vp: 0}}
