# The island map and the seven territory maps are lost: every outline and position here is ours.
map:
  table: [120, 90]
  schematic: true
  description:
    fr: Notre reconstitution de Zoukhoï. Au nord, le Mont Zoukhoï (1) ne touche que les Puits de cendres (2), qui mènent à la Vallée des tumulus (3) à l'ouest et à la Jungle hantée (4) à l'est. Au sud se suivent, d'ouest en est, la Crique du crâne (5) et la Jungle méridionale (6), qui ont chacune une plage, puis les Falaises des hurlements (7).
    en: Our reconstruction of Zoukhoï. In the north, Mount Zoukhoï (1) touches only the Ash Pits (2), which lead to the Valley of Barrows (3) in the west and the Haunted Jungle (4) in the east. Along the south, from west to east, lie Skull Cove (5) and the Southern Jungle (6), each with a beach, then the Howling Cliffs (7).
  objects:
    # Neighbours share their corner points, so that each border is a single line.
    - kind: zone
      tag: "1"
      label: {fr: Mont Zoukhoï, en: Mount Zoukhoï}
      points: [[44, 12], [54, 4], [70, 3], [82, 11], [78, 23], [62, 26], [47, 23]]
      illustrative: true
    - kind: zone
      tag: "2"
      label: {fr: Puits de cendres, en: Ash Pits}
      points: [[47, 23], [62, 26], [78, 23], [88, 30], [80, 41], [56, 43], [42, 38], [37, 28]]
      illustrative: true
    - kind: zone
      tag: "3"
      label: {fr: Vallée des tumulus, en: Valley of Barrows}
      points: [[37, 28], [42, 38], [56, 43], [58, 58], [44, 63], [30, 55], [12, 50], [12, 38], [24, 29]]
      illustrative: true
    - kind: zone
      tag: "4"
      label: {fr: Jungle hantée, en: Haunted Jungle}
      points: [[56, 43], [80, 41], [88, 30], [102, 34], [108, 46], [94, 53], [84, 64], [70, 61], [58, 58]]
      illustrative: true
    - kind: zone
      tag: "5"
      label: {fr: Crique du crâne, en: Skull Cove}
      points: [[12, 50], [30, 55], [44, 63], [42, 73], [38, 82], [28, 79], [27, 71], [19, 68], [10, 71], [6, 60]]
      illustrative: true
    - kind: zone
      tag: "6"
      label: {fr: Jungle méridionale, en: Southern Jungle}
      points: [[44, 63], [58, 58], [70, 61], [84, 64], [86, 74], [90, 82], [74, 85], [54, 85], [38, 82], [42, 73]]
      illustrative: true
    - kind: zone
      tag: "7"
      label: {fr: Falaises des hurlements, en: Howling Cliffs}
      points: [[108, 46], [116, 56], [114, 70], [104, 79], [90, 82], [86, 74], [84, 64], [94, 53]]
      illustrative: true
    - {kind: scenery, points: [[28, 79], [27, 71], [19, 68], [10, 71], [11, 74], [19, 71.5], [24, 73.5], [25, 80]], illustrative: true, label: &beach {fr: Plage, en: Beach}}
    - {kind: scenery, points: [[54, 85], [74, 85], [72, 88], [56, 88]], illustrative: true, label: *beach}
    - {kind: arrow, from: [112, 20], to: [112, 6], label: {fr: Nord, en: North}}
    - {kind: note, at: [24, 6], text: {fr: Notre reconstitution, en: Our reconstruction}}

# Zones are 30 cm apart, as the rules for three or more sides require. A tag is the number of the territory of origin.
maps:
  mont:
    title: {fr: Mont Zoukhoï, en: Mount Zoukhoï}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est sur le petit bord gauche. On arrive par les Puits de cendres (2) sur le petit bord droit.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is along the left short edge. Contingents arrive from the Ash Pits (2) along the right short edge.
    objects:
      - {kind: zone, at: [10, 30], size: [20, 60], tag: G, illustrative: true, label: {fr: Garnison, en: Garrison}}
      - {kind: zone, at: [110, 30], size: [20, 60], tag: "2", illustrative: true, label: {fr: Arrivée par les Puits de cendres (frontière supposée), en: Arrival from the Ash Pits (assumed border)}}
  puits:
    title: {fr: Puits de cendres, en: Ash Pits}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par le Mont Zoukhoï (1) sur le petit bord gauche, par la Vallée des tumulus (3) en bas à droite, par la Jungle hantée (4) en haut à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from Mount Zoukhoï (1) along the left short edge, from the Valley of Barrows (3) bottom right, from the Haunted Jungle (4) top right.
    objects:
      - {kind: zone, at: [60, 30], size: [20, 30], tag: G, illustrative: true, label: {fr: Garnison, en: Garrison}}
      - {kind: zone, at: [10, 30], size: [20, 60], tag: "1", illustrative: true, label: {fr: Arrivée par le Mont Zoukhoï (frontière supposée), en: Arrival from Mount Zoukhoï (assumed border)}}
      - {kind: zone, at: [110, 52.5], size: [20, 15], tag: "3", illustrative: true, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: zone, at: [110, 7.5], size: [20, 15], tag: "4", illustrative: true, label: {fr: Arrivée par la Jungle hantée (frontière supposée), en: Arrival from the Haunted Jungle (assumed border)}}
  vallee:
    title: {fr: Vallée des tumulus, en: Valley of Barrows}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par les Puits de cendres (2) en haut à gauche, par la Jungle hantée (4) en haut à droite, par la Crique du crâne (5) en bas à gauche, par la Jungle méridionale (6) en bas à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Ash Pits (2) top left, from the Haunted Jungle (4) top right, from Skull Cove (5) bottom left, from the Southern Jungle (6) bottom right.
    objects:
      - {kind: zone, at: [60, 30], size: [20, 30], tag: G, illustrative: true, label: {fr: Garnison, en: Garrison}}
      - {kind: zone, at: [10, 7.5], size: [20, 15], tag: "2", illustrative: true, label: {fr: Arrivée par les Puits de cendres (frontière supposée), en: Arrival from the Ash Pits (assumed border)}}
      - {kind: zone, at: [110, 7.5], size: [20, 15], tag: "4", illustrative: true, label: {fr: Arrivée par la Jungle hantée (frontière supposée), en: Arrival from the Haunted Jungle (assumed border)}}
      - {kind: zone, at: [10, 52.5], size: [20, 15], tag: "5", illustrative: true, label: {fr: Arrivée par la Crique du crâne (frontière supposée), en: Arrival from Skull Cove (assumed border)}}
      - {kind: zone, at: [110, 52.5], size: [20, 15], tag: "6", illustrative: true, label: {fr: Arrivée par la Jungle méridionale (frontière supposée), en: Arrival from the Southern Jungle (assumed border)}}
  hantee:
    title: {fr: Jungle hantée, en: Haunted Jungle}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par les Puits de cendres (2) en haut à gauche, par la Vallée des tumulus (3) en bas à gauche, par la Jungle méridionale (6) en bas à droite, par les Falaises des hurlements (7) en haut à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Ash Pits (2) top left, from the Valley of Barrows (3) bottom left, from the Southern Jungle (6) bottom right, from the Howling Cliffs (7) top right.
    objects:
      - {kind: zone, at: [60, 30], size: [20, 30], tag: G, illustrative: true, label: {fr: Garnison, en: Garrison}}
      - {kind: zone, at: [10, 7.5], size: [20, 15], tag: "2", illustrative: true, label: {fr: Arrivée par les Puits de cendres (frontière supposée), en: Arrival from the Ash Pits (assumed border)}}
      - {kind: zone, at: [10, 52.5], size: [20, 15], tag: "3", illustrative: true, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: zone, at: [110, 52.5], size: [20, 15], tag: "6", illustrative: true, label: {fr: Arrivée par la Jungle méridionale (frontière supposée), en: Arrival from the Southern Jungle (assumed border)}}
      - {kind: zone, at: [110, 7.5], size: [20, 15], tag: "7", illustrative: true, label: {fr: Arrivée par les Falaises des hurlements, en: Arrival from the Howling Cliffs}}
  crique:
    title: {fr: Crique du crâne, en: Skull Cove}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par la Vallée des tumulus (3) sur le petit bord gauche, par la Jungle méridionale (6) sur le petit bord droit.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Valley of Barrows (3) along the left short edge, from the Southern Jungle (6) along the right short edge.
    objects:
      - {kind: zone, at: [60, 30], size: [20, 30], tag: G, illustrative: true, label: {fr: Garnison, en: Garrison}}
      - {kind: zone, at: [10, 30], size: [20, 60], tag: "3", illustrative: true, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: zone, at: [110, 30], size: [20, 60], tag: "6", illustrative: true, label: {fr: Arrivée par la Jungle méridionale (frontière supposée), en: Arrival from the Southern Jungle (assumed border)}}
  meridionale:
    title: {fr: Jungle méridionale, en: Southern Jungle}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par la Vallée des tumulus (3) en haut à gauche, par la Jungle hantée (4) en haut à droite, par la Crique du crâne (5) en bas à gauche, par les Falaises des hurlements (7) en bas à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Valley of Barrows (3) top left, from the Haunted Jungle (4) top right, from Skull Cove (5) bottom left, from the Howling Cliffs (7) bottom right.
    objects:
      - {kind: zone, at: [60, 30], size: [20, 30], tag: G, illustrative: true, label: {fr: Garnison, en: Garrison}}
      - {kind: zone, at: [10, 7.5], size: [20, 15], tag: "3", illustrative: true, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: zone, at: [110, 7.5], size: [20, 15], tag: "4", illustrative: true, label: {fr: Arrivée par la Jungle hantée (frontière supposée), en: Arrival from the Haunted Jungle (assumed border)}}
      - {kind: zone, at: [10, 52.5], size: [20, 15], tag: "5", illustrative: true, label: {fr: Arrivée par la Crique du crâne (frontière supposée), en: Arrival from Skull Cove (assumed border)}}
      - {kind: zone, at: [110, 52.5], size: [20, 15], tag: "7", illustrative: true, label: {fr: Arrivée par les Falaises des hurlements, en: Arrival from the Howling Cliffs}}
  falaises:
    title: {fr: Falaises des hurlements, en: Howling Cliffs}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par la Jungle hantée (4) sur le petit bord gauche, par la Jungle méridionale (6) sur le petit bord droit.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Haunted Jungle (4) along the left short edge, from the Southern Jungle (6) along the right short edge.
    objects:
      - {kind: zone, at: [60, 30], size: [20, 30], tag: G, illustrative: true, label: {fr: Garnison, en: Garrison}}
      - {kind: zone, at: [10, 30], size: [20, 60], tag: "4", illustrative: true, label: {fr: Arrivée par la Jungle hantée, en: Arrival from the Haunted Jungle}}
      - {kind: zone, at: [110, 30], size: [20, 60], tag: "6", illustrative: true, label: {fr: Arrivée par la Jungle méridionale, en: Arrival from the Southern Jungle}}
