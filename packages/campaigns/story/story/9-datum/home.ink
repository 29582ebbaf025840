VAR doorUnlocked = false
VAR ioneGreeted = false
VAR maudAtNumberNine = false

=== two_keys
{ doorUnlocked: -> inside }
{ not roundWon:
  No. 9. There are two locks, and a little mist still lies along the step. It is not time yet.
  -> END
}
~ recall()
~ music("none")
~ face("Wren on the step", "player")
The mist has gone from the step. One lock is at the height of a girl of six, and the other is a good deal lower.
Wren: She had them put in so that neither of us could get out alone. It never crossed her mind that we'd co-operate. Give me mine.
~ take("Latchkey", 1)
~ face("Wren on the step", "north")
You have to kneel. The key with the tooth marks goes in as if it had been there this morning.
Wren: One for the chain and two for the pin. Quick, before I run away.
+ [Three for the door, to let you in]
- ~ sound("unlock")
~ wait(1)
"It's open," somebody calls.
~ doorUnlocked = true
-> inside

= inside
~ fade("black")
~ go("lastwater-no-9#out")
~ fade("in")
-> END

=== home_for_tea
~ recall()
{ ioneGreeted:
  ~ walk("player", "rug")
  ~ face("player", "Ione")
  ~ face("Ione", "player")
  Ione: There you are. Hands washed? Again, then.
  -> birthdays
}
~ music("none")
~ camera("Ione")
A woman is laying the table. She straightens a fork, and then another, and then there are no more forks, and she has to look up.
~ face("Ione", "player")
~ camera("step")
~ wait(1)
Ione: You've grown. Wipe your feet.
~ walk("player", "rug")
~ face("player", "Ione")
~ face("Ione", "player")
~ walk("Wren", "hearth")
~ face("Wren", "Ione")
~ music("house")
Wren: Mum, it's been ten years.
Ione: I know how long it has been, Wren, I have had a pie in. I looked everywhere else, and then I thought, they'll come home when they're hungry.
Ione: I heard you ring. I have never been so proud, or so far from a dry towel. Is that what you're wearing?
Ione: And you. I came back for you, and you had moved.
+ [I stood as still as I could]
  Ione: I know you did. I was a long time. We'll say no more about it.
+ [Wren needed both hands]
  Ione: So she did. It was exactly right, and you are never to do it again.
- { has("Last Letter"): -> letter }
-> challenge

= letter
+ [There's a letter for you]
  ~ take("Last Letter", 1)
  Ione: From Medlar. "Let the boots be big." Well, I did.
  ~ camera("boots")
  They are by the fender, with the string still joining them. Each would just about hold an egg.
  ~ camera("step")
  Ione: "Over in the autumn." Trust her not to say which.
+ [Keep the letter for now]
- -> challenge

= challenge
Ione: Now. Somebody has been through my Cardinals, I can smell the sand. So you'll be wanting the chair.
Ione: I have missed ten birthdays, and I've nothing in the house. You had better have them all at once. Wren, move the good jug.
~ ioneGreeted = true
~ camera("player")
-> birthdays

= birthdays
~ heal()
~ battle("Ione")
~ music("none")
~ camera("step")
Ione: Champion. Well. Come and stand against the post, and let's see how much of you there is. Heels in.
~ recall()
~ walk("player", "mark")
~ face("player", "south")
~ walk("Ione", "pencil")
~ face("Ione", "player")
She lays a book flat on your head, and rules a line. The one below it is level with your hip.
Ione: Three feet and one inch. And then that.
Ione: It's a lot of wood, isn't it? With nothing on it.
~ wait(1)
~ sound("knock")
~ maudAtNumberNine = true
~ walk("Maud", "step")
~ face("Maud", "north")
~ face("Ione", "Maud")
~ face("Wren", "Maud")
{ forgaveMaud:
  Maud: I was drawn in, so I have come. I shall not stop. I have some figures that belong to you.
- else:
  Maud: I am not in the picture, and I shall stay on the mat. I have some figures that belong to you.
}
Ione: You are the one who kept my child.
Maud: Yes.
Ione: Warm?
Maud: Yes.
Ione: Then read them out.
~ face("Ione", "north")
~ music("sad")
Maud: Three feet four. Would eat nothing but toast.
Maud: Three feet seven. Mumps. Three feet nine, lost a tooth in a pear, and asked if it would be all right.
The pencil goes up the post behind your back, a line at a time. It is perfectly steady.
Maud: Four feet. Could read. Four feet two, laid a third place at table, and could not say who for. Did so until the spring.
The pencil has stopped.
Maud: Four feet...
Ione: Just a minute.
Ione: It's only that the point has gone. Just a minute. It's only the...
~ music("none")
~ walk("Wren", "hug")
~ face("Wren", "player")
~ face("player", "Ione")
~ face("Ione", "player")
~ fade("black")
She is very strong, and smells of peppermint. Wren's elbow is in your ear. Somebody is making a dreadful noise, and it turns out to be all three of you.
Nobody lets go.
~ wait(2)
~ fade("in")
~ music("home-town")
Ione: Well. That pie won't be any better for waiting. Wren, against the post, you're next.
Wren: Do me taller.
Ione: And you, champion, get the cups down. How many are we?
+ [Four]
  Ione: Four. She can have the chipped one. I have not forgiven you, Miss Pellow. But you know how this one likes toast, and I don't.
  Maud: Triangles.
+ [Three, today]
  Ione: Three today. There are five figures to go, Miss Pellow. You may bring me one a year, and we shall see how far in you get.
  Maud: I shall be punctual.
- ~ fade("black")
~ camera("player")
~ maudAtNumberNine = false
~ quest("league", "tea")
~ setRespawn()
~ heal()
~ music("credits")
~ theEnd()
~ setTime("morning")
~ go("lastwater-no-9#bedside")
~ fade("in")
It is morning. Somebody has taken your boots off, and sharpened your pencil.
-> maud_has_written

=== ione_at_home
~ heal()
~ sound("heal")
Ione: {&I have fed your Pokémon. I'm at the chair most days, if you care to come up through the Cardinals like anybody else.|Go where you like. Be back for tea. I don't say which tea.|No, nothing. I was only looking at you.}

=== wren_indoors
Wren: {&I have been told to tidy my room. It has been under a LAKE. I'm so happy I could spit.|She has got a laugh like a gate.}
