order: 7
game: Hybrid
sources:
  - title: Cry Havoc, volume 7, Aides de jeu
    by: Rackham
    note:
      fr: Les trois missions Hybrid, pages 24 à 29. Leurs plans manquent dans notre exemplaire.
      en: The three Hybrid missions, pages 24 to 29. Their maps are missing from our copy.
# No table or unit: the game is played on a board of tiles.
control: none
sides:
  griffin: {fr: Griffons, en: Griffins}
  scorpion: Scorpions
tracks: {}
