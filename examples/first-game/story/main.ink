// A knot, such as "=== morning", is a scene. A map's site or game.ts names the one to play.
// "Odile: ..." is speech, "~" calls a function, "*" is a choice, and a VAR is kept in the save.

VAR gentle = false

=== morning
It is nearly noon, and every curtain in Bellwether is drawn.
~ emote("Pip", "alert")
~ walk("Pip", "player")
Pip: {player()}! You're up! That makes three of us, counting Gran.
Pip: The bell never rang. The baker is asleep on his own dough.
~ camera("Odile")
Pip: Gran has been glaring at the tower since dawn. Go and ask her. I would, but I asked already.
~ camera("player")
~ walk("Pip", "green")
-> END

=== keeper
{
  - done("bell"):
    Odile: Six tomorrow, sharp. I shall expect to see your curtains open.
  - has("Clapper"):
    -> ring
  - stage("bell") == "asked":
    Odile: North, up Tussock Lane. Small feet, and a groove where it dragged the thing.
  - else:
    -> ask
}
-> END

= ask
Odile: Forty years I have rung this bell. Today I pulled the rope, and it only swung there, thinking.
Odile: Somebody has made off with the clapper. Will you and {lead()} go after it?
* [We will find it]
  Odile: Good. The footprints go north. Take these, and mind the tall grass.
  ~ give("Potion", 2)
  ~ quest("bell", "asked")
* [Not just now]
  Odile: No hurry. Nobody here knows what time it is.
- -> END

= ring
~ take("Clapper", 1)
Odile: That's the one! {gentle: And a fair swap, you say?|And you fought for it?} Well, well. Stand back.
~ fade("black")
There is a long climb, a clank, and a word that Pip is not allowed to use.
~ fade("in")
~ sound("bell")
~ shake(1)
~ wait(1)
~ sound("bell")
All over Bellwether, curtains fly open. Somewhere a baker screams.
~ emote("Pip", "heart")
Odile: Seven hours late, and I never heard it sound better. Thank you, {player()}.
~ quest("bell", "rung")
~ theEnd()
-> END

=== thief
A Timburr is doing its exercises with a lump of iron. Its old beam lies beside it, snapped in two.
{ stage("bell") == "":
  It looks busy. Somebody in town may know where the iron came from.
  -> END
}
The lump is stamped PROPERTY OF BELLWETHER. PLEASE DO NOT LIFT.
* [Battle for it]
  ~ temp outcome = wildBattle("Timburr 6")
  { outcome != "won" and outcome != "caught":
    The Timburr goes back to counting its lifts.
    -> END
  }
  The clapper rolls to your feet.
* {has("Oak Beam")} [Offer it the new beam]
  ~ take("Oak Beam", 1)
  ~ gentle = true
  ~ emote("me", "heart")
  It tries the beam in one hand, then the other. It drops the clapper and marches off, twirling.
* [Leave it be]
  Perhaps it would swap, if you had something better to lift.
  -> END
- ~ give("Clapper", 1)
~ quest("bell", "found")
-> END

=== carpenter
{ done("bell"):
  Joss: I heard it! I hit my thumb, but I heard it.
  -> END
}
{ stage("bell") != "asked" or has("Oak Beam"):
  Joss: Is it morning? It can't be. I would have heard.
  -> END
}
Joss: Small feet, dragging something heavy? That's the Timburr from up the lane. It broke its beam last week.
Joss: They pine without something to carry. Try it with this, before you try it with {lead()}.
~ give("Oak Beam", 1)
-> END
