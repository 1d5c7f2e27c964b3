sides:
  attacker: {fr: Attaquant, en: Attacker}
  defender: {fr: Défenseur, en: Defender}
goal:
  fr: Le défenseur doit faire sortir plus de la moitié de ses unités par les cols
  en: The defender must get more than half of their units out through the passes
deployment:
  kind: special
  text:
    fr: Défenseur au centre (24 × 18 ps), attaquant dans une bande de {{depth}} ps sur chaque petit bord
    en: Defender in the centre (24 × 18 inches), attacker in a {{depth}}-inch strip on each short edge
length:
  fr: "{{rounds}} tours, ou jusqu'à ce que le défenseur se soit échappé ou ait plus de la moitié de ses unités détruites"
  en: "{{rounds}} turns, or until the defender has escaped or more than half of their units are destroyed"
pieces:
  - {kind: counter, count: 4, label: {fr: Balises pour les cols, en: Markers for the passes}}
  - {kind: scenery, label: {fr: Décors ordinaires, en: Ordinary scenery}}

facts:
  defender_units:
    kind: count
    min: 1
    default: 10
    label: {fr: Unités alignées par le défenseur, en: Units fielded by the defender}
    help:
      fr: Y compris celles créées en cours de partie. Le messager compte pour une seule.
      en: Include those created during the game. The messenger counts as one.
  escaped:
    kind: count
    label: {fr: Unités sorties par un col, en: Units out through a pass}
    help:
      fr: Comptez le messager une seule fois ; le calculateur le double.
      en: Count the messenger once; the calculator doubles it.
  messenger:
    kind: choice
    label: {fr: Unité du messager, en: Messenger's unit}
    choices:
      on_table: {fr: Encore sur la table, en: Still on the table}
      escaped: {fr: Sortie par un col, en: Out through a pass}
      destroyed: {fr: Détruite ou enfuie hors des cols, en: Destroyed or fled outside the passes}
  characters_escaped:
    kind: count
    label: {fr: Généraux et porteurs de Grande Bannière sortis, en: Generals and Battle Standard Bearers out}

values:
  message_delivered: not one_of(messenger, on_table, destroyed)
  tally: escaped + if(message_delivered, 1, 0)

refuse:
  - when: escaped > defender_units
    fact: escaped
    text:
      fr: Le défenseur ne peut pas faire sortir plus d'unités qu'il n'en a aligné.
      en: The defender cannot get more units out than were fielded.
  - when: message_delivered and escaped == 0
    fact: messenger
    text:
      fr: Si le messager est sorti, comptez son unité parmi les unités sorties.
      en: If the messenger got out, count that unit among the units out.
  - when: not message_delivered and escaped == defender_units
    fact: messenger
    text:
      fr: Si toutes les unités sont sorties, celle du messager l'est aussi.
      en: If every unit got out, so did the messenger's.

score:
  - track: secondary
    side: attacker
    when: messenger == destroyed
    text: {fr: L'attaquant a détruit l'unité du messager, en: The attacker has destroyed the messenger's unit}
  - track: secondary
    side: defender
    when: characters_escaped >= 2
    text:
      fr: Le défenseur a fait sortir deux personnages, chacun général ou porteur de la Grande Bannière
      en: The defender has got two characters out, each a General or a Battle Standard Bearer

result:
  - win: me == defender and 2 * tally > defender_units
    text:
      fr: Le défenseur gagne si plus de la moitié de ses unités sont sorties, le messager comptant double
      en: The defender wins if more than half of their units got out, the messenger counting double
  - draw: 2 * tally == defender_units
    text:
      fr: Il y a égalité si ce compte fait exactement la moitié des unités du défenseur
      en: It is a draw if that count is exactly half of the defender's units
  - win: me == attacker
    text:
      fr: L'attaquant gagne si ce compte n'atteint pas la moitié des unités du défenseur
      en: The attacker wins if that count is under half of the defender's units

reminders:
  - when: round == 0
    text:
      fr: Le défenseur désigne l'unité du messager et pose la première unité.
      en: The defender names the messenger's unit and places the first unit.
  - when: round == 1
    text: {fr: Le défenseur joue en premier., en: The defender goes first.}
  - text:
      fr: Poursuites et charges irrésistibles s'arrêtent à 1 ps des grands bords, sauf pour les unités volantes ou éthérées.
      en: Pursuits and overruns stop 1 inch from the long edges, except for flying or Ethereal units.
  - text:
      fr: Une unité du défenseur qui fuit entre les balises d'un col compte comme sortie.
      en: A defending unit that flees between the markers of a pass counts as out.

map:
  description:
    fr: Des falaises longent les deux grands bords. L'attaquant tient une bande de {{depth}} ps sur chaque petit bord, nord à gauche et sud à droite, et le défenseur un rectangle central de 24 × 18 ps. Sur chaque petit bord, deux balises à 24 ps l'une de l'autre marquent un col.
    en: Cliffs run along both long edges. The attacker has a strip {{depth}} inches deep on each short edge, north on the left and south on the right, and the defender a central rectangle of 24 × 18 inches. On each short edge, two markers 24 inches apart show a pass.
  objects:
    - {kind: deployment, side: attacker, edge: left, depth: 9}
    - {kind: deployment, side: attacker, edge: right, depth: 9}
    - {kind: deployment, side: defender, at: [36, 24], size: [18, 24], illustrative: true}
    - {kind: scenery, at: [36, 0.5], size: [72, 1], texture: cliff, label: &cliff {fr: Falaise infranchissable, en: Impassable cliff}}
    - {kind: scenery, at: [36, 47.5], size: [72, 1], texture: cliff, label: *cliff}
    - {kind: objective, at: [1.25, 24], size: [2.5, 24], texture: road, label: &pass {fr: Col (nord et sud), en: Pass (north and south)}, illustrative: true}
    - {kind: objective, at: [70.75, 24], size: [2.5, 24], texture: road, label: *pass, illustrative: true}
    - {kind: token, radius: 1, count: 2, along: [[1.25, 12], [1.25, 36]], icon: flag, label: &marker {fr: Balise, en: Marker}, illustrative: true}
    - {kind: token, radius: 1, count: 2, along: [[70.75, 12], [70.75, 36]], icon: flag, label: *marker, illustrative: true}
    - {kind: note, at: [15, 5], text: {fr: ← Nord, en: ← North}}
    - {kind: note, at: [57, 5], text: {fr: Sud →, en: South →}}
    - {kind: measure, from: [13, 12], to: [13, 36]}
    - {kind: measure, from: [27, 40], to: [45, 40]}
    - {kind: measure, from: [49, 12], to: [49, 36]}

examples:
  - name: The doubled messenger turns four units of ten into a draw
    facts: {defender_units: 10, escaped: 4, messenger: escaped}
    expect: {outcome: draw, attacker: {secondary: 0}, defender: {secondary: 0}}
  - name: An odd number of units leaves no draw
    facts: {defender_units: 7, escaped: 3, messenger: escaped, characters_escaped: 2}
    expect: {winner: defender, defender: {secondary: 1}}
  - name: Under half
    facts: {defender_units: 7, escaped: 3, messenger: destroyed, characters_escaped: 1}
    expect: {winner: attacker, attacker: {secondary: 1}, defender: {secondary: 0}}
  - {facts: {escaped: 0, messenger: escaped}, refused: messenger}
  - {facts: {defender_units: 5, escaped: 5, messenger: destroyed}, refused: messenger}
