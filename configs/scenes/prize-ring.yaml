format: 1
notes: Two pairs fight bare-handed for a purse.
sides:
  - [boxer, wrestler]
  - [abel, judoka]
