rounds: 6
sides:
  a: {fr: Camp A, en: Side A}
  b: {fr: Camp B, en: Side B}
  c: {fr: Camp C, en: Side C}
  d: {fr: Camp D, en: Side D}
  e: {fr: Camp E, en: Side E}
min_players: 2
goal:
  fr: Contrôler le plus de zones de déploiement, ou anéantir tous ses adversaires
  en: Control the most deployment zones, or wipe out every opponent
deployment:
  kind: special
  text:
    fr: Dans la Garnison, ou dans la zone du territoire d'où l'on vient
    en: In the Garrison, or in the zone of the territory that you came from
mechanics: [control, neutrals]
pieces:
  - {kind: figure, label: {fr: Indigènes (selon le territoire), en: Natives (depending on the territory)}}
  - {kind: figure, count: 1, label: {fr: Tobo-Mahta (Jungle hantée seulement), en: Tobo-Mahta (Haunted Jungle only)}}

facts:
  surviving_pa:
    kind: count
    each: true
    label: {fr: PA survivants, en: Surviving AP}
    help:
      fr: Valeur du camp en fin de partie ; 0 s'il est anéanti. Elle ne sert qu'à départager les camps à égalité de zones.
      en: The side's value at the end of the game; 0 if it is wiped out. It only separates sides that are tied on zones.
  zones:
    kind: control
    count: 7
    label: {fr: Zones de déploiement, en: Deployment zones}
    help:
      fr: N'attribuez à personne les zones que votre plan n'a pas.
      en: Give nobody the zones that your map does not have.
    items:
      - {fr: Zone 1 (Garnison), en: Zone 1 (Garrison)}
      - Zone 2
      - Zone 3
      - Zone 4
      - Zone 5
      - Zone 6
      - Zone 7

score:
  - track: zones_held
    per: held(zones)
    text: {fr: Par zone de déploiement contrôlée en fin de partie, en: For each deployment zone controlled at the end of the game}

result:
  - win: surviving_pa > 0 and best_rival(surviving_pa) == 0 and best_rival(zones_held) == 0
    text: {fr: Un camp qui a anéanti tous ses adversaires gagne., en: A side that has wiped out every opponent wins.}
  - most: zones_held
    text:
      fr: Sinon, le camp qui contrôle le plus de zones gagne.
      en: Otherwise, the side that controls the most zones wins.
  - undecided: zones_held > 0 and surviving_pa == 0
    text:
      fr: En cas d'égalité de zones, il faut les PA survivants de chaque camp à égalité.
      en: A tie on zones needs the surviving AP of each tied side.
  - most: surviving_pa
    text:
      fr: Entre les camps à égalité de zones, celui qui a le plus de PA survivants gagne.
      en: Among sides tied on zones, the one with the most surviving AP wins.

reminders:
  - when: round == 0
    text:
      fr: Aucun événement n'est tiré pendant le déploiement.
      en: No event is rolled during deployment.
  - text:
      fr: Avant la phase stratégique, tirez les événements du territoire dans l'ordre.
      en: Before the strategic phase, roll for the territory's events in order.
  - when: round == 6
    text:
      fr: Dernier tour. Les fuyards d'un camp sont perdus s'il ne lui reste aucun combattant sur la table à la fin.
      en: Last round. A side's fighters that fled are lost if it has nobody left on the table at the end.

aids:
  events:
    title: {fr: Événements du tour, en: This round's events}
    help:
      fr: Appliquez le premier événement avant de lire le second. Dans la Jungle hantée, un mort dû à l'éruption attire déjà Tobo-Mahta.
      en: Apply the first event before you read the second. In the Haunted Jungle, a death in the eruption already draws Tobo-Mahta.
    ask:
      territory:
        kind: choice
        label: {fr: Territoire, en: Territory}
        choices:
          mount: {fr: Mont Zoukhoï, en: Mount Zoukhoï}
          pits: {fr: Puits de cendres, en: Ash Pits}
          valley: {fr: Vallée des tumulus, en: Valley of Barrows}
          haunted: {fr: Jungle hantée, en: Haunted Jungle}
          cove: {fr: Crique du crâne, en: Skull Cove}
          southern: {fr: Jungle méridionale, en: Southern Jungle}
          cliffs: {fr: Falaises des hurlements, en: Howling Cliffs}
      monster:
        kind: choice
        label: {fr: Tobo-Mahta (Jungle hantée seulement), en: Tobo-Mahta (Haunted Jungle only)}
        choices:
          prowling: {fr: "Rôde : personne n'a été Tué net", en: "Prowling: nobody Killed Outright yet"}
          lured: {fr: "Attiré : un combattant a été Tué net", en: "Lured: a fighter has been Killed Outright"}
          spent: {fr: Déjà apparu dans cette bataille ou mort, en: Already seen in this battle or dead}
    dice: 2
    dice_labels:
      - {fr: Premier événement, en: First event}
      - {fr: Second événement, en: Second event}
    values:
      volcanic: one_of(territory, mount, pits, valley, haunted)
      coastal: one_of(territory, cove, southern)
      inhabited: one_of(territory, valley, cove, southern)
      stalked: territory == haunted and monster != spent
      eruption_value: if(one_of(territory, mount, pits), 5, 6)
      natives_value: if(territory == southern, 3, 4)
      monster_value: if(monster == lured, 3, 5)
    every: true
    results:
      - when: volcanic and die[1] >= eruption_value
        text:
          fr: "Éruption volcanique/{eruption_value} : le volcan crache. Lancez 1d6 par combattant."
          en: "Volcanic eruption/{eruption_value}: the volcano erupts. Roll 1d6 for each fighter."
      - when: volcanic and die[1] < eruption_value
        text: {fr: "Éruption volcanique/{eruption_value} : rien.", en: "Volcanic eruption/{eruption_value}: nothing."}
      - when: coastal and die[1] == 6
        text:
          fr: "Tsunami/6 : la vague déferle. Test de Résistance de difficulté 8 pour chaque combattant."
          en: "Tsunami/6: the wave breaks. Each fighter takes a Resilience test at difficulty 8."
      - when: coastal and die[1] < 6
        text: {fr: "Tsunami/6 : rien.", en: "Tsunami/6: nothing."}
      - when: territory == cliffs and die[1] >= 5
        text:
          fr: "Séisme/5 : la terre tremble. Lancez 1d6 par combattant."
          en: "Earthquake/5: the ground shakes. Roll 1d6 for each fighter."
      - when: territory == cliffs and die[1] < 5
        text: {fr: "Séisme/5 : rien.", en: "Earthquake/5: nothing."}
      - when: inhabited and die[2] >= natives_value
        text:
          fr: "Indigènes/{natives_value} : un indigène charge le combattant le plus proche d'un bord."
          en: "Natives/{natives_value}: a native charges the fighter nearest an edge."
      - when: inhabited and die[2] < natives_value
        text: {fr: "Indigènes/{natives_value} : rien.", en: "Natives/{natives_value}: nothing."}
      - when: stalked and die[2] >= monster_value
        text:
          fr: "Tobo-Mahta/{monster_value} : il charge le combattant le plus proche d'un bord. Ne tirez plus cet événement pendant cette bataille."
          en: "Tobo-Mahta/{monster_value}: it charges the fighter nearest an edge. Stop rolling for it in this battle."
      - when: stalked and die[2] < monster_value
        text: {fr: "Tobo-Mahta/{monster_value} : rien.", en: "Tobo-Mahta/{monster_value}: nothing."}
  event_target: from_pack
  eruption: from_pack
  earthquake: from_pack
  tsunami: from_pack

map:
  schematic: true
  description:
    fr: Une disposition possible, sur une table de 120 × 60 cm. La Garnison (zone 1) est au centre, et une zone d'arrivée occupe chaque coin (zones 2 à 5) et le milieu de chaque grand bord (zones 6 et 7). Le nombre de zones d'arrivée dépend du territoire.
    en: One possible layout, on a 120 × 60 cm table. The Garrison (zone 1) is in the centre, with an arrival zone in each corner (zones 2 to 5) and in the middle of each long edge (zones 6 and 7). The number of arrival zones depends on the territory.
  objects:
    - {kind: zone, at: [60, 30], size: [20, 30], tag: "1", fact: zones.0, illustrative: true, icon: banner, texture: paving, label: {fr: Garnison, en: Garrison}}
    - {kind: zone, at: [10, 7.5], size: [20, 15], tag: "2", fact: zones.1, illustrative: true, label: &arrival {fr: Arrivée d'un territoire voisin, en: Arrival from a neighbouring territory}}
    - {kind: zone, at: [110, 7.5], size: [20, 15], tag: "3", fact: zones.2, illustrative: true, label: *arrival}
    - {kind: zone, at: [10, 52.5], size: [20, 15], tag: "4", fact: zones.3, illustrative: true, label: *arrival}
    - {kind: zone, at: [110, 52.5], size: [20, 15], tag: "5", fact: zones.4, illustrative: true, label: *arrival}
    - {kind: zone, at: [60, 5], size: [30, 10], tag: "6", fact: zones.5, illustrative: true, label: *arrival}
    - {kind: zone, at: [60, 55], size: [30, 10], tag: "7", fact: zones.6, illustrative: true, label: *arrival}

examples:
  - name: Surviving AP separates only the sides tied on zones
    facts: {surviving_pa: {a: 120, b: 300, c: 90}, zones: [a, a, b, c, c]}
    expect: {outcome: win, winner: a, a: {zones_held: 2}, b: {zones_held: 1}, c: {zones_held: 2}}
  - name: A tie on zones and AP is a draw
    facts: {surviving_pa: {a: 150, b: 150}, zones: [a, b]}
    expect: {outcome: draw, a: {zones_held: 1}, b: {zones_held: 1}}
  - name: The last side standing wins without a zone
    facts: {surviving_pa: {b: 30}}
    expect: {outcome: win, winner: b, b: {zones_held: 0}}
  - name: Zones decide before any AP are entered
    facts: {zones: [a, a, b]}
    expect: {outcome: win, winner: a}
  - name: A tie on zones waits for the AP of both sides
    facts: {surviving_pa: {a: 120}, zones: [a, b]}
    expect: {outcome: undecided}
  - name: Blood draws Tobo-Mahta on a 3
    aid: events
    facts: {territory: haunted, monster: lured}
    dice: [5, 3]
    says: it charges
