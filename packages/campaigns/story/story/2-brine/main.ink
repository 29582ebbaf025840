VAR brineLadderDown = false
VAR wrenAsked = false
VAR metSallow = false
VAR taceLeft = false
VAR jarsOpened = false
VAR shrineGift = false
VAR toldWren = false

=== shrine
A small stone Pokémon sits under the roof, with two tails and its eyes shut. The carving says IT KEEPS WHAT WE CANNOT CARRY.
{ shrineGift: -> END }
~ music("none")
~ fade("white")
~ sound("bell")
Black water. A bell, ringing and ringing. A small hand in yours.
~ fade("in")
{lead()} is tugging at your sleeve. You are holding your latchkey so tightly that it has left a 9 in your palm.
Among the offerings, something rolls toward your foot.
~ give("Shell Bell", 1)
~ shrineGift = true

=== wren_in_the_wood
~ music("rival")
~ emote("Wren", "alert")
~ walk("Wren", "player")
Wren: Oh. You've drawn it. I was sitting in that.
Wren: Don't make the face. I was only resting. Here, your lot look worse than I do.
~ heal()
Wren: Now wake me up.
~ battle("Wren in the wood")
~ music("sad")
Wren: I have this dream. There's water, and I have got somebody by the hand. And then I haven't.
Wren: That is all there is. No name, no face. The mist had those years ago. It took the person, and left me the letting go.
+ [Perhaps we can draw them back]
  Wren: And then I'd know exactly who I drowned. Thank you.
+ [I'm sorry]
  Wren: I know you are. It's restful, being with you. I have never understood why.
- Wren: They say that the stuff in the jars is stronger. I am only going to look.
~ walk("Wren", "away")
~ wrenAsked = true
~ quest("respite", "port")

=== the_demonstration
~ music("villain")
~ walk("player", "front")
~ face("player", "north")
Sallow: ...and I do not say that grief is wrong, friends. I only ask who it is for. Mrs Garland, how long has it been?
Widow Garland: Six years. I still listen for the gate.
Sallow: Breathe in.
~ sound("wind")
~ fade("white")
~ fade("in")
~ emote("Widow Garland", "question")
Widow Garland: What a nice breeze. Whose ring is this?
Sallow: Respite. A shilling a sorrow, and the jar is returnable.
~ emote("Miss Tace", "alert")
Miss Tace: Mr Sallow. That is the child who cost us Thimble.
~ walk("Sallow", "player")
Sallow: A field book. Then you are Maud Pellow's. Has she told you what else a pencil has, at the other end?
Sallow: I am not angry. You gave nineteen people back their troubles, and you meant it kindly. What is your name?
Sallow: {player()}.
~ music("none")
~ wait(1)
Sallow: Yes. It would be. I had you down as... Miss Tace, I am not well. Finish the harbour papers without me.
~ walk("Sallow", "gate")
~ walk("Miss Tace", "gate")
~ metSallow = true
~ camera("Bryn")
Deckhand: See her on the quay? That's Bryn, our gym leader. She wouldn't sell them the harbour, so they gave her a free sample.
Deckhand: They took the jar back into the salt works afterwards. Why would you lock up an empty jar?
~ camera("player")
~ quest("respite", "works")

=== bryn_adrift
Bryn: Hello. Do you know anything about this Buizel? It keeps bringing me a whistle, and looking at me.

=== widow
{ mistGone:
  Widow Garland: You can see right out to the bar now. I had thought that I would mind. I did the voice for the cat this morning, and it came.
  -> END
}
{ jarsOpened:
  Widow Garland: It all came back while I was buying onions. I had to sit down on the kerb.
  Widow Garland: I'll not thank you, dear. But he used to do a voice for the cat, and I wouldn't have liked to lose that.
- else:
  Widow Garland: I feel as light as anything. I keep going to the gate, though. I suppose I must be fond of it.
}

=== deckhand
{ jarsOpened:
  Deckhand: The whole town went "Oh" at the same moment. Then about a third of it went to apologise.
- else:
  Deckhand: The works is the big shed, east of the square. They never lock the door. They mean to.
}

=== roadman
{
  - northRoadDrawn:
    Roadman: Six more miles of it, and all potholes. I was happier before.
  - done("respite"):
    Roadman: After the ferry, are you? This road goes the same way, when it goes. My new trig stone has come, so do your trick.
  - else:
    Roadman: I am mending the north road. I've got as far as there is. The grey men carted off the trig stone, so I have sent for another.
}

=== tea_lady
Tea Lady: The canteen is open, whoever you are. Whoever I am. Sit down, all of you, you look done in.
~ heal()
~ sound("heal")

=== the_cellar
~ music("villain")
{ not taceLeft:
  ~ camera("Miss Tace")
  Miss Tace: Four thousand and six, four thousand and seven. You are not on my list.
  ~ walk("Miss Tace", "player")
  ~ camera("player")
  Miss Tace: Nothing is destroyed, you know. It comes out of them, and I file it. People pay to be rid of a secret, and then I have it.
  Miss Tace: Mr Sallow thinks that this is a charity. One of us has to think of the business.
  ~ battle("Tace in the cellar")
  Miss Tace: Keep the cellar. We have found where the mist comes from, and we shan't be needing jars.
  Miss Tace: And take this. It shocks anything wet. Nobody shall say that I left an account unsettled.
  ~ give("TM Shock Wave", 1)
  ~ walk("Miss Tace", "foot")
  ~ taceLeft = true
}
~ music("none")
~ walk("player", "niche")
~ face("player", "north")
One jar stands apart from the rest, furred with salt. The label says LASTWATER, No. 9. As you reach for it, it speaks in the voice of a very small girl.
~ music("mist")
"One for the chain and two for the pin..."
+ ["Three for the door, to let you in."]
- You did not know that you knew that.
~ sound("chime")
~ shake(1)
~ fade("white")
The jar rings. Its neighbour takes up the note, and then four thousand lids come off like a round of applause.
~ fade("in")
~ emote("Wren", "alert")
~ walk("Wren", "player")
Wren: What have you done? I had my shilling out! I heard somebody talking. What did you say to it?
+ [The end of your rhyme]
  ~ toldWren = true
  Wren: Don't. Nobody knows the end of that. Don't make things up to be kind.
+ [Nothing]
  Wren: No. You never do anything. Things just come back to you.
- She is twisting something brass on a string round her neck. She sees you look, and tucks it away.
~ walk("Wren", "foot")
~ jarsOpened = true
~ fade("black")
~ go("brinemouth#works")
~ fade("in")
~ music("port")
~ camera("gym")
Specks of gold are settling all over Brinemouth. From the gym comes a long blast on a whistle, and a voice that could strip paint.
Bryn: WHO has been letting them tie up at MY quay?
~ camera("player")
~ quest("respite", "gym")

=== oldest_jar
{ jarsOpened:
  It is the only jar that stayed shut. Now that you look again, the label is in Maud's handwriting.
- else:
  It hums.
}

=== brine_ladder
~ sound("unlock")
~ brineLadderDown = true
Tide Clerk: Landfall! I have put the pilot ladder out by the door, so you need not do all that again.

=== bryn_beaten
Bryn: Now listen. Sallow has chartered the ferry, and I can't stop him, since I seem to have signed something. He has booked three berths.
Bryn: The third is for a girl with a Zorua. Take the ladder. If you run, you'll catch her on the pier.
~ quest("respite", "quay")

=== wren_sails
~ music("sad")
~ walk("player", "Wren")
~ face("Wren", "player")
Wren: He says that there's a place where the mist is so thick, it could take even the letting go. He needs a surveyor to find it.
{ toldWren:
  Wren: I tried your ending, on the stairs. It fits. That is a horrible thing to do to a person.
}
+ [Stay. Please.]
  Wren: You'll be all right. You don't need anybody. You came from nowhere, and you never even minded.
+ [I will come and find you]
  Wren: I know. You'll draw me, and I will have to come back. Do me taller.
- ~ walk("Wren", "gangway")
Sallow: Two hundred and twelve people lived at Lastwater, apprentice. I can give you every name. I am the only one who can, and I would like to stop.
Sallow: Two hundred and eleven got out. I have been sure of that figure for ten years.
Sallow: Until this morning.
~ fade("black")
~ sound("bell")
The ferry slides into the white. You wave for some time after there is anything to wave at.
~ quest("respite", "north")
~ fade("in")
Something has been hung on the rail beside you, by its string. It is a brass latchkey, stamped 9.
~ give("Latchkey", 1)
~ quest("stones", "begun")
