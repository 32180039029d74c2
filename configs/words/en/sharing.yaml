serve:
  getting_ready: "Getting ready. The very first start compiles the rules, and takes longer."
  address: "Randori is at {address}"
  saved_in: "Fights are saved in {folder}. Press Ctrl-C to stop."
  sharing: "Players' devices connect to {address}. For their links, press “Phones” on the page."
  unencrypted: "That connection is not encrypted: use it only on a home network."
  port_taken: "Port {port} is in use, perhaps by Randori itself. Choose another with {flag} N."
  port_closed: "Port {port} cannot be opened. Choose another with {flag} N."
  same_port: "--port and --share-port are both {port}. The players need a port of their own."
  not_ours: "{host} is not an address at which this computer can share."
  no_address: "--share-host takes this computer's IPv4 address, such as 192.168.1.20, and not {host}."
  no_network: "This computer does not seem to be on a home network. Join one, or name its address with “randori serve --share-host ADDRESS”."

refusal:
  no_seat: "This link does not work. Ask your GM for a new one."
  not_your_turn: "It is not your turn."
  not_open: "That cannot be done now."
  not_offered: "That fighter is not on offer. Choose one from the list."
  too_fast: "Too many requests. Wait a moment."
  ask_the_gm: "That did not work. The GM's terminal window may have the details."
  not_of_party: "A player can be given only a fighter of the party whom a person runs, in the fight that is on the phones."
  seat_taken: "“{name}” has a link already."

page:
  share: Phones
  share.title: Players' phones
  share.lead: Each player sees the fight, moves and rolls on their own device. You can still act for anyone.
  share.warning: The connection is not encrypted. Use it on a home network, not on public Wi-Fi.
  share.start: Start sharing
  share.stop: Stop sharing
  share.host: This computer's address
  share.on: Sharing at {host}. The phones must be on the same network.
  share.show: Show this fight on the phones
  share.hide: Take the fight off the phones
  share.this: The phones show this fight.
  share.other: The phones show another fight.
  share.some: The phones show a fight.
  share.none: The phones show no fight. Players can practise.
  share.how: To invite a player, open a fight at the table and press “Phones” there.
  share.no_party: Nobody in this fight's party is run by a person.
  share.invite: Invite a player for {name}
  share.present: connected
  share.absent: not connected
  share.plays: Plays
  share.watches: Only watches
  share.code: QR code and link
  share.code.of: QR code for {name}
  share.link: Link for {name}
  share.private: Whoever has this link plays as {name}. Show it to that player alone.
  share.copy: Copy the link
  share.copied: Copied
  share.renew: New link
  share.renew.sure: The old link for {name} stops working at once. The player's progress is kept.
  share.revoke: Revoke
  share.revoke.sure: The link for {name} stops working at once, and that player's progress is closed with it.
  share.damaged: The saved links cannot be read, so none of them works. Invite the players again.
  phone.table: Table
  phone.your_turn: Your turn
  phone.your.act: Your turn
  phone.your.meet: Will you intercept?
  phone.your.defend: Defend yourself
  phone.your.roll: Your roll
  phone.your.defence_roll: Roll your defence
  phone.your.soak_roll: Roll your soak
  phone.wait: Waiting for the GM
  phone.no_moves: There is nobody to act against. Tell the GM what you do.
  phone.watching: You are watching this fight.
  phone.no_fight: No fight is on the table. It will appear here when the GM shows one.
  phone.hello: You play {name}
  phone.sheet: Your sheet
  phone.offline: No connection to the GM's computer. Trying again…
  phone.to_table: To the table
  phone.stale: The fight moved on before that arrived. Nothing was played.
  phone.own: '{name} (yours)'
  phone.practice.lead: A duel with a coach, under the table's rules.
  phone.start: Start the fight
