# Both sheets have the same width, so that the printed markers fit the printed spaces.
maps:
  minimap:
    title: {fr: Mini-carte vierge, en: Blank mini-map}
    schematic: true
    table: [240, 180]
    description:
      fr: Une grille d'hexagones vierge, sur laquelle recopier les bords et les bâtiments du plateau.
      en: A blank grid of hexagons, on which to copy the edges and buildings of the board.
    objects:
      - {kind: hex_grid, at: [120, 90], size: [240, 180], cell: 10, addresses: true}
  counters:
    title: {fr: Pions à découper, en: Markers to cut out}
    schematic: true
    table: [240, 104]
    description:
      fr: Trois rangées de 16 pions ronds pour le Bien. Deux rangées de 16 pions carrés pour les dormeurs du Mal, puis trois pions carrés marqués S pour les sentinelles.
      en: Three rows of 16 round markers for Good. Two rows of 16 square markers for the Evil sleepers, then three square markers lettered S for the sentries.
    objects:
      # The shapes tell the sides apart on a black-and-white printout.
      - {kind: fighter, radius: 4.2, count: 16, along: [[15, 12], [225, 12]], label: {fr: Soldat du Bien, en: Good soldier}}
      - {kind: fighter, radius: 4.2, count: 16, along: [[15, 26], [225, 26]], label: {fr: Soldat du Bien, en: Good soldier}}
      - {kind: fighter, radius: 4.2, count: 16, along: [[15, 40], [225, 40]], label: {fr: Soldat du Bien, en: Good soldier}}
      - {kind: fighter, size: [7.2, 7.2], count: 16, along: [[15, 60], [225, 60]], label: {fr: Dormeur du Mal, en: Evil sleeper}}
      - {kind: fighter, size: [7.2, 7.2], count: 16, along: [[15, 74], [225, 74]], label: {fr: Dormeur du Mal, en: Evil sleeper}}
      - {kind: fighter, at: [15, 92], size: [7.2, 7.2], tag: S, label: {fr: Sentinelle, en: Sentry}}
      - {kind: fighter, at: [29, 92], size: [7.2, 7.2], tag: S, label: {fr: Sentinelle, en: Sentry}}
      - {kind: fighter, at: [43, 92], size: [7.2, 7.2], tag: S, label: {fr: Sentinelle, en: Sentry}}
