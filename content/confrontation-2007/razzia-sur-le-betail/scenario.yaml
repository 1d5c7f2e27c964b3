author: {fr: Torbjörn Gullo et Mattias Thörnkvist (NCORD), en: Torbjörn Gullo and Mattias Thörnkvist (NCORD)}
goal:
  fr: Contrôler plus de moutons que l'adversaire en fin de partie.
  en: Control more sheep than your opponent at the end.
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [control, carry]
pieces:
  - {kind: base, count: size(sheep), label: {fr: Socles de créature pour les moutons, en: Creature bases for the sheep}}
  - {kind: token, count: size(sheep), label: {fr: Marqueurs berger, en: Shepherd tokens}}

facts:
  sheep:
    kind: control
    count: 3
    label: {fr: Moutons contrôlés (contact), en: Sheep controlled (contact)}
    items: &sheep_names
      - {fr: Mouton 1 (centre), en: Sheep 1 (centre)}
      - {fr: Mouton 2, en: Sheep 2}
      - {fr: Mouton 3, en: Sheep 3}
  first_shepherds:
    kind: side
    count: 3
    label: {fr: Premier Berger de chaque mouton, en: First Shepherd of each sheep}
    items: *sheep_names

score:
  - track: pv
    per: held(sheep)
    text: {fr: Par mouton contrôlé (au contact) en fin de partie, en: Per sheep controlled (in contact) at the end}
  - track: bonus
    points: 34
    per: held(first_shepherds)
    text: {fr: Par mouton dont on a été le premier Berger, en: Per sheep of which you were the first Shepherd}

reminders:
  - when: round == 0
    text:
      fr: Placez les moutons 2 et 3 à 2d6 cm de leur grand bord, puis décalez-les de 5 cm en sens opposés.
      en: Place sheep 2 and 3 at 2d6 cm from their long edges, then shift them 5 cm in opposite directions.
  - text:
      fr: Si un combattant qui était à plus de 10 cm d'un mouton libre s'arrête à 10 cm ou moins (palier 0), ou y est invoqué, le mouton fuit jusqu'à 12,5 cm de lui.
      en: If a fighter that was over 10 cm from a free sheep stops within 10 cm (level 0), or is summoned there, the sheep flees until the two are 12.5 cm apart.
  - text:
      fr: Notez le premier Berger de chaque mouton dès sa capture. Un Berger se déplace de 10 cm au plus.
      en: Note each sheep's first Shepherd as soon as it is captured. A Shepherd moves 10 cm at most.

aids:
  sheep_distance:
    title: {fr: Placement d'un mouton, en: Placing a sheep}
    help:
      fr: Lancez une fois pour le mouton 2 et une fois pour le mouton 3.
      en: Roll once for sheep 2 and once for sheep 3.
    dice: 2
    results:
      - text:
          fr: "Placez le mouton sur la ligne médiane, à {roll} cm de son grand bord."
          en: "Place the sheep on the centre line, {roll} cm from its long edge."
  sheep_shift:
    title: {fr: Sens du décalage, en: Direction of the shift}
    dice: 1
    results:
      - roll: 1-3
        text:
          fr: Le mouton 2 va de 5 cm vers la gauche du plan, le mouton 3 vers la droite.
          en: Sheep 2 goes 5 cm to the left of the map, sheep 3 to the right.
      - roll: 4-6
        text:
          fr: Le mouton 2 va de 5 cm vers la droite du plan, le mouton 3 vers la gauche.
          en: Sheep 2 goes 5 cm to the right of the map, sheep 3 to the left.
  sheep_flight:
    title: {fr: Fuite d'un mouton, en: Fleeing sheep}
    ask:
      distance:
        kind: number
        min: 0
        max: 10
        default: 10
        label: {fr: Distance entre le combattant et le mouton (cm), en: Distance from the fighter to the sheep (cm)}
    results:
      - text:
          fr: "Le mouton s'éloigne de {12.5 - distance} cm, à l'opposé du combattant."
          en: "The sheep moves {12.5 - distance} cm directly away from the fighter."

map:
  description:
    fr: Le mouton 1 est au centre. Les moutons 2 et 3 sont chacun à 2d6 cm d'un grand bord, décalés de 5 cm de part et d'autre de la ligne médiane. Les armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord.
    en: Sheep 1 is at the centre. Sheep 2 and 3 are each 2d6 cm from a long edge, shifted 5 cm to opposite sides of the centre line. The armies face each other in Battle Line, within {{depth}} cm of their short edge.
  objects:
    - use: battle_line
    - {kind: line, from: [60, 0], to: [60, 60], label: {fr: Ligne médiane, en: Centre line}}
    - {kind: objective, at: [60, 30], size: [3.75, 3.75], tag: "1", fact: sheep.0, icon: sheep, label: {fr: Mouton central, en: Central sheep}}
    # Drawn for rolls of 7.
    - {kind: objective, at: [55, 8.875], size: [3.75, 3.75], tag: "2", fact: sheep.1, illustrative: true, icon: sheep, label: &rolled {fr: Mouton placé aux dés, en: Sheep placed by the dice}}
    - {kind: objective, at: [65, 51.125], size: [3.75, 3.75], tag: "3", fact: sheep.2, illustrative: true, icon: sheep, label: *rolled}
    - {kind: measure, from: [49, 0], to: [49, 7], text: 2d6 cm}
    - {kind: measure, from: [72, 53], to: [72, 60], text: 2d6 cm}
    - {kind: measure, from: [55, 18], to: [60, 18]}
    - {kind: measure, from: [60, 43], to: [65, 43]}

examples:
  - name: Three first captures are capped at 100 AP
    facts: {sheep: [a, b, b], first_shepherds: [a, a, a]}
    expect: {outcome: win, winner: b, a: {pv: 1, bonus: 100}, b: {pv: 2, bonus: 0}}
  - name: One sheep each and one astray
    facts: {sheep: [a, null, b], first_shepherds: [a, b, b]}
    expect: {outcome: draw, a: {pv: 1, bonus: 34}, b: {pv: 1, bonus: 68}}
  - {name: A sheep flees to 12.5 cm, aid: sheep_flight, facts: {distance: 8.5}, says: moves 4}
