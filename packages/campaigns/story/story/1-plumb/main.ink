VAR apprenticed = false
VAR bridgeDrawn = false
VAR wrenAhead = false
VAR thimbleDrawn = false
VAR thimbleWoke = false
VAR askedTolley = false
VAR postsFlagged = 0
VAR postsPaid = 0
VAR bedsSown = 0

=== first_morning
~ walk("player", "table")
~ face("Maud", "player")
Maud: The mist came down to the brook last night. It took something, and nobody can tell me what. That is how you know.
Maud: So you two are going out. A surveyor needs boots, a pencil, and somebody with teeth. Choose.
~ chooseStarter()
~ emote("player", "heart")
{lead()} looks you up and down, sniffs your pencil, and sits on your foot. That seems to settle it.
Maud: And this. What the mist covers is forgotten. What is truly drawn comes back.
~ give("Field Book", 1)
Wren: Does it have to? All of it?
~ emote("Maud", "question")
Wren: Only asking. Last one to the brook carries the tripod.
~ walk("Wren", "mat")
~ apprenticed = true
~ quest("gap", "brook")

=== the_brook
~ camera("bank")
The road out of Nether Plumb runs east as far as the brook, and there it stops being anything.
~ camera("player")
Wren: Use the trig stone, the white one on the bank. I tried, but things don't come back for me. Maud says you have to want them to.

=== brook_crossed
~ music("rival")
~ emote("Wren", "alert")
~ walk("Wren", "player")
Wren: First go. Of course. Well, I have had Zorua for a year, and you have had {lead()} for a minute. Let me enjoy that.
{ spar("Wren at the brook"):
  Wren: Don't look so pleased. You look like somebody when you're pleased. I can never think who.
- else:
  Wren: There. One thing that I am better at. I'll patch yours up, so that I can do it again.
}
Wren: Have my spare shoes. I can't be seen with somebody who trudges.
~ give("Running Shoes", 1)
Wren: Now, here is a puzzle. That lane is four miles long and beautifully kept, and it goes nowhere. Who builds that?
Wren: I'll pace it out. One for the chain and two for the pin... I never can get the rest of that.
~ walk("Wren", "lane")
~ wrenAhead = true
~ quest("gap", "lane")

=== maud
~ heal()
{ postsFlagged > postsPaid:
  Maud: New flags? Show me. Hm. Your lettering leans, but so does the country. The Survey pays by the stone.
  ~ giveMoney((postsFlagged - postsPaid) * 100)
  ~ postsPaid = postsFlagged
}
{ done("league"): -> maud_and_the_fair_copy }
{
  - roundWon && not done("league"):
    Maud: You have drawn her. Then what are you doing here? Go home. I have ten figures to copy out, and I shall be some way behind you.
  - done("lastwater") && forgaveMaud:
    Maud: I have had that page copied. For the files. It is by my bed because the files are damp.
  - done("lastwater"):
    Maud: I have patched the great map. The patch shows, and I find that I prefer it to. There is tea, if you are passing. You need not be.
  - stoneReturned:
    Maud: I have only come in for a clean collar. There is a square on the pantry floor where the dust is not.
    Maud: You may go inland, {player()}. I should like you to. That needs no correction.
  - sluicesOpen:
    Maud: Polite. You are sure? She has never been polite, even with a temperature.
    Maud: Go to Vesper. I have something heavy to fetch, and I shall be slower than you. I mean that I have been slow already.
  - heardBell && not maudSpokeOfBell:
    ~ maudSpokeOfBell = true
    Maud: I heard it from four miles off, that night. B flat, and a dent. I noted the bearing before I ran.
    Maud: Was she eating? Wren. You might have noticed whether she was eating.
  - readRegister:
    Maud: Isolde has written. She says that you are underweight, and that you have seen the register.
    Maud: I did not know about the window. I would like you to believe that. It is the only part that I did not know.
  - maudConfessed:
    Maud: You came. I have made too much tea, by about one cup.
    Maud: Do not ask me about the last page. I mean, do not ask me yet.
  - sawMaudsOrder:
    Maud: That is my signature. It is a common enough signature. I mean that I sign a great many things.
    Maud: Tell Ashlar that he shall have his barrow. And don't go to Meridian, {player()}. It is all stairs.
  - done("respite"):
    Maud: Sallow. Yes, I knew him. He built dams.
    Maud: And Wren went with him. I had better put that in the ledger, while I still have her name.
  - thimbleDrawn:
    Maud: Thimble! I was at school with half of it. Keep to the coast, {player()}. There is nothing inland.
    Maud: I mean that there is no need to go inland.
  - else:
    Maud: Look at what is left round the edges, and draw what would fit. I have seen to your Pokémon. Out.
}

=== carter
{
  - thimbleDrawn:
    Carter: Thimble! That's where I take the turnips! Three weeks I've been driving them to the end of the lane and back.
  - bridgeDrawn:
    Carter: A bridge! I was about to invent one. Now I only need to know where I was going.
  - else:
    Carter: Every Monday I load this cart and drive it at the brook. There must have been more to it than that.
}

=== into_nowhere
The lane thins, like a sentence that somebody has stopped listening to. When you look round, it has closed behind you.
Your map shows nothing here. But nothing does not usually smell of bread.
~ quest("gap", "lost")

=== somebody
Somebody: I was just taking this loaf to... It was only next door. Is there a next door? Would it be in your book?
Somebody: Your Pokémon may as well have some.
~ heal()
~ sound("heal")

=== thimble_returns
~ music("none")
~ sound("wind")
~ shake(1)
~ fade("white")
~ go("thimble#green")
~ setTime("morning")
~ wait(1)
~ fade("in")
~ music("home-town")
~ camera("yard")
Colour soaks outward from your flag. Roofs, hedges, washing. Nineteen people finish what they were saying three weeks ago.
~ camera("player")
~ walk("Dorcas", "player")
Dorcas: I'm a MILLER! Oh, thank goodness. Was that you, with the pencil? Come by the mill, I shall want to be grateful.
Dorcas: It didn't blow in, you know. Men in grey brought it on a cart, in jars, and opened them on the green. They left by the Pippin road, asking the way to Hush Wood.
~ walk("Dorcas", "yard")
~ music("sad")
~ walk("Wren", "player")
Wren: I walked through here twice, and never saw it.
~ camera("Mr Tolley")
Wren: There's a man by the well, crying. His Herdier died in the spring. An hour ago he didn't know, and he was fine.
~ camera("player")
+ [He would want to remember]
  Wren: Did you ask him?
+ [I didn't think of that]
  Wren: No. It's all right. You have never lost anybody.
- Wren: Jars, though. Fancy being able to keep it in a jar.
~ walk("Wren", "road")
~ thimbleWoke = true
~ quest("gap", "pippin")

=== tolley
{ mistGone && askedTolley:
  Mr Tolley: Two hundred and twelve of them, all at once? Tell them from me that the second week is better. And to do the walk.
}
{
  - otherDogFound:
    -> tolley_and_the_other_dog
  - askedTolley && hasBadge("Graft Badge"):
    Mr Tolley: I did our walk this morning. I stopped at all her gateposts. It takes a good while, done properly.
    -> END
  - askedTolley:
    Mr Tolley: Get along, surveyor. I shall be here a bit yet.
    -> END
}
Mr Tolley: Three weeks I carried this lead about, and thought what a handy bit of strap it was.
Mr Tolley: Button, her name was. Fourteen years. And now I have had to lose her twice.
+ [Would you rather not know?]
  Mr Tolley: This minute? Yes.
  Mr Tolley: But she used to bark down this well, and then be furious with the other dog. I had lost that too.
+ [I'm sorry]
  Mr Tolley: So you should be. Thank you. I don't know which I mean more.
- Mr Tolley: These were hers. Yours may as well have the good of them.
~ give("Oran Berry", 3)
~ askedTolley = true

=== crier
{ mistGone:
  Crier: OYEZ! Mist lifts! Pippin found to be twinned with LASTWATER, and ten years behind with the cards!
  Crier: I need not read out the streets any more. I have been asked to go on. It turns out that people were setting their dinners by it.
  -> END
}
{ hasBadge("Graft Badge"):
  Crier: OYEZ! Child with pencil defeats Bramley! Bramley described as "perennial"!
- else:
  Crier: OYEZ! Village of Thimble found safe and well, exactly where it was! Nobody is to blame!
}
Crier: I also read out the names of all our streets, every hour. It keeps the mist off. It keeps most people off.

=== bramley_beaten
~ walk("Bramley", "player")
Bramley: You are Maud Pellow's foundling, aren't you? She came through here one night ten years ago, with you on her back. Both of you wet to the skin.
~ emote("player", "question")
Bramley: That was the odd part. It hadn't rained.
Bramley: Well. Your men in grey went west, through Hush Wood. Show the warden that badge, and don't stand still in there.
~ setTime("morning")
~ quest("gap", "badge")
~ quest("respite", "wood")
