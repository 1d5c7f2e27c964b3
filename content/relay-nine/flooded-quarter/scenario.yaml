goal: {fr: Relancer les pompes et évacuer les habitants, en: Restart the pumps and get the residents out}
deployment:
  kind: short_edges
  text: {fr: Sur les cases colorées, en: On the coloured hexes}
mechanics: [control, carry]
pieces:
  - {kind: scenery, count: 1, label: {fr: Tapis à hexagones de 3 ps, en: Mat with 3 in hexes}}
  - {kind: token, count: size(pumps), label: {fr: Pompe, en: Pump}}
  - {kind: token, count: 4, label: {fr: Habitant, en: Resident}}

table: [33, 19.1]

facts:
  command: from_pack
  pumps: {kind: control, count: 3, label: {fr: Pompe, en: Pump}, items: [F1, E4–F4, F7]}
  rescued: {kind: count, each: true, total: 4, label: {fr: Habitants évacués, en: Residents rescued}}
  leader_lost: from_pack

score:
  - {track: ground, tier: pumps, points: 1, when: held(pumps) >= 1, text: {fr: Tenir une pompe à la fin, en: Hold one pump at the end}}
  - {track: ground, tier: pumps, points: 4, when: held(pumps) >= 2, text: {fr: Tenir deux pompes, en: Hold two pumps}}
  - {track: ground, tier: pumps, points: 8, when: held(pumps) == size(pumps), text: {fr: "Tenir les {{size pumps}} pompes", en: "Hold all {{size pumps}} pumps"}}
  - {track: mission, per: rescued, points: 2, text: {fr: Par habitant évacué, en: For each resident rescued}}
  - use: leader

result:
  - use: most_vp

reminders:
  - use: command
  - when: round == 3
    text: {fr: La crue couvre maintenant les rues basses., en: The flood now covers the low streets.}

aids:
  nerve: from_pack

map:
  objects:
    - {kind: hex_grid, at: [16.5, 9.55], size: [33, 19.1], cell: 3, addresses: true}
    - {kind: deployment, side: a, cells: [A2, A3, A4, A5, A6]}
    - {kind: deployment, side: b, cells: [J2, K3, J4, K5, J6]}
    - {kind: water, cells: [E1, G1, E2, F2, E6, F6, E7, G7], label: {fr: Eau, en: Water}}
    - {kind: zone, texture: marsh, cells: [E3, F3, G3, E5, F5, G5], label: {fr: Rue basse, en: Low street}}
    - {kind: scenery, texture: wall, cells: [C2, C6, H2, H6], label: {fr: Immeuble, en: Building}}
    - {kind: token, icon: villager, at: D1, radius: 1, label: &resident {fr: Habitant, en: Resident}}
    - {kind: token, icon: villager, at: H1, radius: 1, label: *resident}
    - {kind: token, icon: villager, at: D7, radius: 1, label: *resident}
    - {kind: token, icon: villager, at: H7, radius: 1, label: *resident}
    - {kind: objective, icon: lever, cells: F1, fact: pumps.0, label: &pump {fr: Pompe, en: Pump}}
    - {kind: objective, icon: lever, cells: [E4, F4], fact: pumps.1, label: *pump}
    - {kind: objective, icon: lever, cells: F7, fact: pumps.2, label: *pump}

examples:
  - name: Only the best tier pays
    facts: {pumps: [a, a, b], rescued: {b: 1}}
    expect: {winner: a, a: {ground: 4, vp: 4}, b: {ground: 1, vp: 3}}
  - name: Four residents are worth three pumps
    facts: {pumps: [a, a, a], rescued: {b: 4}}
    expect: {outcome: draw, a: {vp: 8}, b: {vp: 8}}
  - name: There are only four residents
    facts: {rescued: {a: 3, b: 2}}
    refused: rescued
