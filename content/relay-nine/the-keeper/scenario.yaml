goal: {fr: "Piller la station, ou la défendre seul contre tous", en: "Loot the station, or defend it against all comers"}
deployment:
  kind: special
  text: {fr: "Le gardien dans l'enceinte, chaque pillard sur son bord", en: "The keeper in the compound, each raider on their own edge"}
mechanics: [control, carry]
army: {size: 75}
pieces:
  - {kind: token, count: stock, label: {fr: Disque, en: Drive}}
  - {kind: token, count: 1, label: {fr: Émetteur, en: Transmitter}}
  - {kind: scenery, count: 4, label: {fr: Barricades, en: Barricades}}

table: [36, 36]
sides:
  keeper: {fr: Gardien, en: Keeper}
  west: {fr: Ouest, en: West}
  south: {fr: Sud, en: South}
  east: {fr: Est, en: East}
min_players: 2
tracks: {}

facts:
  command: from_pack
  transmitter: {kind: control, default: keeper, label: {fr: Émetteur, en: Transmitter}}
  drives:
    kind: count
    each: true
    show_when: raider
    total: stock
    label: {fr: Disques sortis, en: Drives brought out}

values:
  raider: me != keeper
  raiders: total(count(raider))

setup:
  stock: {value: 2 * raiders + 1, label: {fr: Disques, en: Drives}}
  garrison: {value: 50 + 50 * raiders, label: {fr: Crédits du gardien, en: Keeper's credits}}

refuse:
  - when: everyone(raider)
    fact: transmitter
    text: {fr: Il faut un gardien parmi les camps en jeu., en: The keeper must be one of the sides in play.}

result:
  - win: raider and drives >= 2 and transmitter != keeper
    shared: true
    text:
      fr: Si le gardien ne tient pas l'émetteur, tout pillard qui a sorti 2 disques gagne.
      en: If the keeper does not hold the transmitter, every raider who has brought out 2 drives wins.
  - win: me == keeper
    text:
      fr: Le gardien gagne si aucun pillard n'y parvient.
      en: The keeper wins if no raider does.

headline:
  value: if(raider, drives, stock - total(drives))
  label: {fr: Disques, en: Drives}
  one: {fr: Disque, en: Drive}

reminders:
  - use: command

aids:
  nerve: from_pack

map:
  texture: grass
  objects:
    - {kind: scenery, texture: cliff, edge: top, depth: 3, label: {fr: Falaise infranchissable, en: Impassable cliff}}
    - {kind: deployment, side: keeper, at: [18, 12], size: [16, 18]}
    - {kind: deployment, side: west, at: [2, 16], size: [4, 16]}
    - {kind: deployment, side: south, at: [18, 31.5], size: [16, 9]}
    - {kind: deployment, side: east, at: [34, 16], size: [4, 16]}
    - {kind: scenery, texture: wood, points: [[1.5, 28], [5, 26], [8.5, 29], [7.5, 34], [2.5, 34.5]], label: &wood {fr: Bois, en: Wood}}
    - {kind: scenery, texture: wood, points: [[34.5, 28], [31, 26], [27.5, 29], [28.5, 34], [33.5, 34.5]], label: *wood}
    - {kind: scenery, texture: wall, at: [10, 10], size: [1, 6], label: &barricade Barricade}
    - {kind: scenery, texture: wall, at: [26, 10], size: [1, 6], label: *barricade}
    - {kind: scenery, texture: wall, at: [13, 21], size: [6, 1], label: *barricade}
    - {kind: scenery, texture: wall, at: [23, 21], size: [6, 1], label: *barricade}
    - {kind: token, icon: terminal, count: stock, at: [18, 14], around: 5, radius: 1.1, label: {fr: Disque, en: Drive}}
    - {kind: objective, icon: antenna, at: [18, 14], radius: 3, fact: transmitter, label: {fr: Émetteur, en: Transmitter}}

examples:
  - name: Two raiders of three win together
    facts: {transmitter: east, drives: {west: 2, south: 3, east: 1}}
    expect: {winner: [west, south], setup: {stock: 7, garrison: 200}}
  - name: The transmitter saves the keeper
    facts: {transmitter: keeper, drives: {west: 3, south: 3}}
    expect: {winner: keeper}
  - name: One against one
    absent: [south, east]
    facts: {transmitter: west, drives: {west: 2}}
    expect: {winner: west, setup: {stock: 3, garrison: 100}}
  - name: The keeper starts with the transmitter, and keeps it on a tie
    facts:
      transmitter: {fighters: [{side: keeper}, {side: west}]}
      drives: {west: 2}
    expect: {winner: keeper}
  - name: There is no game without a keeper
    absent: [keeper]
    refused: transmitter
