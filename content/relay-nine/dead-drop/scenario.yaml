goal: {fr: Mener à bien une combine secrète à chaque tour, en: Pull off a secret scheme in every round}
deployment:
  kind: special
  text: {fr: Un coin par escouade, en: A corner for each crew}
mechanics: [control, secrets]
army: {size: 75}
pieces:
  - {kind: token, count: size(relays), label: {fr: Relais, en: Relay}}
  - {kind: scenery, count: 6, label: {fr: Bois et fermes, en: Woods and farms}}

table: [36, 36]
sides: {alpha: Alpha, bravo: Bravo, kilo: Kilo, lima: Lima}
min_players: 2
teams:
  optional: true
  valley: {label: {fr: La Vallée, en: The Valley}, sides: [alpha, bravo]}
  coast: {label: {fr: La Côte, en: The Coast}, sides: [kilo, lima]}

facts:
  relays: from_pack

decks:
  schemes:
    label: {fr: Combines, en: Schemes}
    each: true
    secret: true
    hand: 1
    returns: true
    cards:
      north:
        label: {fr: Dépôt nord, en: North Drop}
        score:
          - {track: mission, when: "relays[1] == me", points: 2, text: {fr: Tenir le relais 1, en: Hold relay 1}}
      centre:
        label: {fr: Dépôt central, en: Centre Drop}
        score:
          - {track: mission, when: "relays[2] == me", points: 3, text: {fr: Tenir le relais 2, en: Hold relay 2}}
      south:
        label: {fr: Dépôt sud, en: South Drop}
        score:
          - {track: mission, when: "relays[3] == me", points: 2, text: {fr: Tenir le relais 3, en: Hold relay 3}}
      chain:
        label: {fr: La filière, en: The Chain}
        score:
          - track: mission
            when: held(relays) > 0 and team(held(relays)) >= 2
            points: 3
            text: {fr: "Tenir deux relais, ou un si son partenaire en tient un autre", en: "Hold two relays, or one if your partner holds another"}
      lie_low:
        label: {fr: Profil bas, en: Lie Low}
        score:
          - {track: mission, when: held(relays) == 0, text: {fr: Ne tenir aucun relais, en: Hold no relay}}
      ambush:
        label: {fr: Guet-apens, en: Ambush}
        facts:
          downed: {kind: count, label: {fr: Hors de combat, en: Taken out}}
        score:
          - track: mission
            per: downed
            points: 2
            max: 4
            text: {fr: Par ennemi que votre escouade a mis hors de combat ce tour-ci, en: For each enemy that your crew took out this round}

score:
  - use: relays

result:
  - most: team(vp)
    text: {fr: Le plus grand total de PV l'emporte. Les partenaires additionnent les leurs., en: The most VP wins. Partners add theirs together.}

aids:
  nerve: from_pack

map:
  texture: grass
  objects:
    - {kind: deployment, side: alpha, at: [4, 4], size: [8, 8]}
    - {kind: deployment, side: bravo, at: [32, 32], size: [8, 8]}
    - {kind: deployment, side: kilo, at: [32, 4], size: [8, 8]}
    - {kind: deployment, side: lima, at: [4, 32], size: [8, 8]}
    - {kind: scenery, texture: wood, points: [[1, 15], [4.5, 13], [8, 15.5], [8.5, 20], [5, 23], [1.5, 21]], label: &wood {fr: Bois, en: Wood}}
    - {kind: scenery, texture: wood, points: [[35, 21], [31.5, 23], [28, 20.5], [27.5, 16], [31, 13], [34.5, 15]], label: *wood}
    - {kind: scenery, icon: house, at: [12, 12], size: [4, 3.5], label: &farm {fr: Ferme, en: Farm}}
    - {kind: scenery, icon: house, at: [24, 12], size: [4, 3.5], label: *farm}
    - {kind: scenery, icon: house, at: [12, 24], size: [4, 3.5], label: *farm}
    - {kind: scenery, icon: house, at: [24, 24], size: [4, 3.5], label: *farm}
    - {kind: objective, icon: antenna, at: [18, 6], radius: 3, tag: 1, fact: relays.0, label: &relay {fr: Relais, en: Relay}}
    - {kind: objective, icon: antenna, at: [18, 18], radius: 3, tag: 2, fact: relays.1, label: *relay}
    - {kind: objective, icon: antenna, at: [18, 30], radius: 3, tag: 3, fact: relays.2, label: *relay}

examples:
  - name: In a free-for-all, a chain needs two relays of your own
    facts: &held
      relays: [[alpha, kilo, bravo]]
    cards: &played
      schemes:
        - {card: chain, side: alpha, drawn: 1, scored: 1}
        - {card: south, side: bravo, drawn: 1, scored: 1}
        - {card: centre, side: kilo, drawn: 1, scored: 1}
        - {card: lie_low, side: lima, drawn: 1, scored: 1}
    expect: {winner: kilo, alpha: {vp: 1}, bravo: {vp: 3}, kilo: {vp: 4}, lima: {vp: 1}}
  - name: The same round, two against two
    teams: true
    facts: *held
    cards: *played
    expect: {winner: valley, alpha: {vp: 4}, bravo: {vp: 3}, kilo: {vp: 4}, lima: {vp: 1}}
  - name: With two players, a scheme comes back in the next round
    absent: [kilo, lima]
    facts:
      relays: [[alpha, null, null], [alpha, null, bravo]]
    cards:
      schemes:
        - {card: north, side: alpha, drawn: 1, scored: 1}
        - {card: north, side: alpha, drawn: 2, scored: 2}
        - {card: centre, side: bravo, drawn: 1, discarded: 1}
        - {card: ambush, side: bravo, drawn: 2, scored: 2, facts: {downed: 3}}
    expect: {winner: alpha, alpha: {ground: 2, mission: 4, vp: 6}, bravo: {ground: 1, mission: 4, vp: 5}}
