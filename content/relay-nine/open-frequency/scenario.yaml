goal: {fr: "Tirer une disposition, un but et un imprévu, puis s'y adapter", en: "Draw a layout, a goal and a twist, then make the best of them"}
deployment:
  kind: special
  text: {fr: Selon la carte Disposition, en: As the Layout card says}
mechanics: [control]
pieces:
  - {kind: token, count: size(relays), label: {fr: Relais, en: Relay}}
  - {kind: scenery, count: 4, label: {fr: Bois et fermes, en: Woods and farms}}

facts:
  relays: from_pack
  command: from_pack
  leader_lost: from_pack

decks:
  layout:
    label: {fr: Disposition, en: Layout}
    take: 1
    cards:
      valley:
        label: {fr: La vallée, en: The Valley}
        text:
          fr: Déployez-vous sur les petits côtés. Une route traverse la table.
          en: Deploy on the short edges. A road runs down the table.
        map:
          - {kind: scenery, texture: road, at: [18, 12], size: [24, 2.4], label: {fr: Route, en: Road}}
          - use: short_edges
          - {kind: objective, icon: antenna, at: [18, 4], radius: 3, tag: 1, fact: relays.0, label: &relay {fr: Relais, en: Relay}}
          - {kind: objective, icon: antenna, at: [18, 20], radius: 3, tag: 3, fact: relays.2, label: *relay}
      ridge:
        label: {fr: Les crêtes, en: The Ridges}
        text:
          fr: Déployez-vous sur les grands côtés. Les relais 1 et 3 sont sur des collines.
          en: Deploy on the long edges. Relays 1 and 3 stand on hills.
        map:
          - {kind: deployment, side: a, edge: top, depth: 4}
          - {kind: deployment, side: b, edge: bottom, depth: 4}
          - {kind: scenery, texture: hill, points: [[1, 9], [5, 6.5], [9.5, 9], [10.5, 14], [6, 17.5], [1.5, 15.5]], label: &hill {fr: Colline, en: Hill}}
          - {kind: scenery, texture: hill, points: [[35, 15], [31, 17.5], [26.5, 15], [25.5, 10], [30, 6.5], [34.5, 8.5]], label: *hill}
          - {kind: objective, icon: antenna, at: [6, 12], radius: 3, tag: 1, fact: relays.0, label: *relay}
          - {kind: objective, icon: antenna, at: [30, 12], radius: 3, tag: 3, fact: relays.2, label: *relay}
      marsh:
        label: {fr: Le marais, en: The Marsh}
        text:
          fr: Déployez-vous dans deux coins opposés. Des roseaux gênent la marche le long des petits côtés.
          en: Deploy in opposite corners. Reeds slow the way along the short edges.
        map:
          - {kind: deployment, side: a, at: [4, 4], size: [8, 8]}
          - {kind: deployment, side: b, at: [32, 20], size: [8, 8]}
          - {kind: scenery, texture: marsh, points: [[0.5, 10.5], [4, 9.5], [8.5, 11], [8, 14], [4, 15], [0.5, 14]], label: &reeds {fr: Roseaux, en: Reeds}}
          - {kind: scenery, texture: marsh, points: [[35.5, 13.5], [32, 14.5], [27.5, 13], [28, 10], [32, 9], [35.5, 10]], label: *reeds}
          - {kind: objective, icon: antenna, at: [7, 19], radius: 3, tag: 1, fact: relays.0, label: *relay}
          - {kind: objective, icon: antenna, at: [29, 5], radius: 3, tag: 3, fact: relays.2, label: *relay}
      pincer:
        label: {fr: La tenaille, en: The Pincer}
        text:
          fr: Chaque escouade se partage entre deux coins opposés, avec au moins un combattant dans chacun. Des gravats séparent les coins.
          en: Each crew splits between two opposite corners, with at least one fighter in each. Rubble lies between the corners.
        map:
          - {kind: deployment, side: a, at: [4, 2.5], size: [8, 5]}
          - {kind: deployment, side: a, at: [32, 21.5], size: [8, 5]}
          - {kind: deployment, side: b, at: [32, 2.5], size: [8, 5]}
          - {kind: deployment, side: b, at: [4, 21.5], size: [8, 5]}
          - {kind: scenery, texture: rubble, points: [[1, 10], [4.5, 8.5], [8, 10.5], [7.5, 14.5], [2, 15]], label: &rubble {fr: Gravats, en: Rubble}}
          - {kind: scenery, texture: rubble, points: [[35, 14], [31.5, 15.5], [28, 13.5], [28.5, 9.5], [34, 9]], label: *rubble}
          - {kind: objective, icon: antenna, at: [18, 4], radius: 3, tag: 1, fact: relays.0, label: *relay}
          - {kind: objective, icon: antenna, at: [18, 20], radius: 3, tag: 3, fact: relays.2, label: *relay}

  goal:
    label: {fr: But, en: Goal}
    take: 1
    vetoes: 1
    cards:
      coverage:
        label: {fr: Couverture, en: Coverage}
        score:
          - use: relays
      loudest:
        label: {fr: La voix la plus forte, en: The Loudest Voice}
        score:
          - track: ground
            each_round: most(held(relays))
            points: 3
            text: {fr: Par tour fini avec plus de relais que l'adversaire, en: For each round ended with more relays than the enemy}
      long_line:
        label: {fr: Longue distance, en: Long Distance}
        score:
          - track: ground
            each_round: relays[2] == me
            text: {fr: Par tour fini en tenant le relais 2, en: For each round ended holding relay 2}
          - track: ground
            each_round: relays[1] == me and relays[3] == me
            points: 4
            text: {fr: Par tour fini en tenant les relais 1 et 3, en: For each round ended holding relays 1 and 3}
      bulletins:
        label: {fr: Deux bulletins, en: Two Bulletins}
        score:
          - track: ground
            each_round: held(relays)
            when: round == 3 or round == 5
            points: 2
            text: {fr: "Par relais tenu à la fin du tour 3, puis du tour 5", en: "For each relay held at the end of round 3, and again of round 5"}

  twist:
    label: {fr: Imprévu, en: Twist}
    take: 1
    redraws: 1
    cards:
      airdrop:
        label: {fr: Largage, en: Airdrop}
        text:
          fr: Posez une caisse à 5 ps du centre, vers chaque petit côté. Ce sont des pions à porter.
          en: Put a crate 5 in from the centre, towards each short edge. They are tokens to carry.
        not_with: layout.valley
        pieces:
          - {kind: token, count: 2, label: &crate {fr: Caisse, en: Crate}}
        map:
          - {kind: token, icon: crate, at: [13, 12], size: [2, 2], label: *crate}
          - {kind: token, icon: crate, at: [23, 12], size: [2, 2], label: *crate}
        facts:
          hauled: {kind: count, each: true, total: 2, label: {fr: Caisses sorties, en: Crates brought out}}
        score:
          - {track: mission, per: hauled, points: 2, text: {fr: Par caisse sortie, en: For each crate brought out}}
      fog:
        label: {fr: Brume matinale, en: Morning Fog}
        text: {fr: "Aux tours 1 et 2, les tirs ne portent qu'à 9 ps.", en: "In rounds 1 and 2, shots reach only 9 in."}
        reminders:
          - when: round <= 2
            text: {fr: "Brume : les tirs portent à 9 ps.", en: "Fog: shots reach 9 in."}
      grudge:
        label: {fr: Vieille rancune, en: Old Grudge}
        facts:
          downed: {kind: count, each: true, label: {fr: Ennemis mis hors de combat, en: Enemies taken out}}
        score:
          - {track: mission, per: downed, max: 3, text: {fr: Par ennemi mis hors de combat, en: For each enemy taken out}}
      distress:
        label: {fr: Appel de détresse, en: Distress Call}
        score:
          - track: mission
            each_round: so_far(vp) < enemy(so_far(vp)) and held(relays) > 0
            text:
              fr: Par tour commencé en étant mené aux PV (sans compter un chef perdu) et fini avec un relais
              en: For each round that you begin behind on VP (not counting a lost leader) and end with a relay
      jamming:
        label: {fr: Brouillage, en: Jamming}
        text: {fr: Chaque escouade ne reçoit que 1 PC par tour., en: Each crew gains only 1 CP a round.}
      flare:
        label: {fr: Éruption solaire, en: Solar Flare}
        text: {fr: Les drones ne peuvent pas être activés aux tours pairs., en: Drones cannot be activated in even rounds.}

score:
  - use: leader

result:
  - use: most_vp

reminders:
  - text:
      fr: "Début du tour : +{if(in_play(jamming), 1, command_in(round))} PC pour chaque escouade."
      en: "Start of the round: +{if(in_play(jamming), 1, command_in(round))} CP for each crew."

aids:
  nerve: from_pack

map:
  texture: grass
  objects:
    - {kind: scenery, texture: wood, points: [[9.5, 5.5], [12, 4.5], [14.5, 6], [14, 9], [10.5, 8.5]], label: &wood {fr: Bois, en: Wood}}
    - {kind: scenery, texture: wood, points: [[26.5, 18.5], [24, 19.5], [21.5, 18], [22, 15], [25.5, 15.5]], label: *wood}
    - {kind: scenery, icon: house, at: [23.5, 7], size: [3.5, 3], label: &farm {fr: Ferme, en: Farm}}
    - {kind: scenery, icon: house, at: [12.5, 17], size: [3.5, 3], label: *farm}
    - {kind: objective, icon: antenna, at: [18, 12], radius: 3, tag: 2, fact: relays.1, label: *relay}

examples:
  - name: The call helps only the side that began the round behind
    cards: {layout: [{card: valley}], goal: [{card: coverage}], twist: [{card: distress}]}
    facts:
      relays: [[a, a, b], [a, b, b], [a, a, b], [a, b, b], [a, a, b]]
    # Before rounds 2 to 5, the totals are 2–1, 3–4, 6–5 and 7–8.
    expect: {winner: a, a: {ground: 8, mission: 2, vp: 10}, b: {ground: 7, mission: 2, vp: 9}}
  - name: Two crates make up for a round
    cards:
      layout: [{card: ridge}]
      goal: [{card: loudest}]
      twist: [{card: airdrop, facts: {hauled: {b: 2}}}]
    facts:
      relays: [[a, b, null], [a, a, b], [a, a, b], [a, b, b], [a, null, b]]
    expect: {winner: b, a: {ground: 6, vp: 6}, b: {ground: 3, mission: 4, vp: 7}}
  - name: Only rounds 3 and 5 pay, and a grudge stops at three
    cards:
      layout: [{card: pincer}]
      goal: [{card: bulletins}]
      twist: [{card: grudge, facts: {downed: {a: 5, b: 1}}}]
    facts:
      relays: [[a, a, a], [a, a, a], [a, b, b], [a, a, a], [a, b, b]]
    expect: {winner: b, a: {ground: 4, mission: 3, vp: 7}, b: {ground: 8, mission: 1, vp: 9}}
  - name: The outer relays pay only together
    cards: {layout: [{card: marsh}], goal: [{card: long_line}], twist: [{card: fog}]}
    facts:
      relays: [[a, b, null], [a, b, a]]
    expect: {a: {vp: 4}, b: {vp: 2}}
  - name: A mission needs all three cards
    cards: {layout: [{card: marsh}], goal: [{card: coverage}]}
    facts: {relays: [[a, a, a]]}
    expect: {outcome: undecided}
  - name: There is no airdrop in the valley
    cards: {layout: [{card: valley}], twist: [{card: airdrop}]}
    refused: cards
