VAR maudMeasured = false
VAR sallowSpoke = false
VAR dobbsSaidGoodbye = false

=== maud_and_the_fair_copy
{
  - done("copy"):
    Maud: You have put me down as a landmark, and I am obliged to keep still. Do you want to check your figures?
    -> again
  - stage("copy") == "":
    -> commission
  - stonesLeft() > 0:
    Maud: {gapsLeft()} I am not hurrying you. I am only standing here.
    -> END
}
-> last_gap

= commission
Maud: The great map has a patch on it, and the patch has started to curl. The Survey wants a fair copy, with a flag on every stone, by somebody who has never owned an india rubber.
~ give("Fair Copy", 1)
~ quest("copy", "stones")
Maud: Noll's clothes are on the beach, and the spare stone has gone with him. That counts as one. Open the copy when you want to know what is left.
Maud: And look in at Thimble. There is a man there doing something that I have been thinking about.
{ stonesLeft() == 0: -> last_gap }
-> END

= last_gap
~ quest("copy", "flagged")
{ maudMeasured: Maud: You have still not finished. Nor have I. -> measure }
~ music("none")
She lays your copy over the great map, and goes across it with a glass. It takes a long time. She does not find anything.
Maud: It leans. It is the best that I have ever seen. Sign it.
But there is a gap. It is in Nether Plumb, in this room, beside the table, and about the size of a thumb. She has been keeping hers on it.
Maud: That is a flaw in the paper. I left it off the old one too. It was thought that the country would be better without.
{ not forgaveMaud: You left her out of the picture, and you would again. But a picture is who belongs. A map is what is there. }
-> gap

= gap
Thirty years of field books. A telescope, rusted on one bearing. Too much tea, by about one cup. What do you draw?
* [The woman who stole me]
  The ink stays on the page. It fills about half of the gap.
  -> gap
* [The woman who brought me up]
  The ink stays on the page, and there is room left over. She looks out of the window.
  -> gap
+ [Maud]
- ~ maudMeasured = true
Maud: You cannot put a thing down until you have measured it. Did I teach you nothing? Stand over there. I have never once shown you what I can do.
-> measure

= measure
+ [Take her measure]
+ [Not yet] -> END
- ~ battle("Maud")
~ music("sad")
~ sound("chime")
You draw her to scale. She is smaller than you had thought, and the gap is exactly filled.
Maud: You have given me a kind face. That is an error of a sixteenth of an inch.
Maud: Leave it in.
Maud: There were three on the table, that morning. The other two have been on the books ever since, as stationery. I do not keep what is not mine. I mean, not any more.
{ starter() != "Turtwig":
  ~ givePokemon("Turtwig 5")
}
{ starter() != "Cyndaquil":
  ~ givePokemon("Cyndaquil 5")
}
{ starter() != "Mudkip":
  ~ givePokemon("Mudkip 5")
}
~ quest("copy", "signed")
Maud: That is all of Aldermark, then. Out. Be careful on the bridge.
-> END

= again
+ [Battle]
  ~ battle("Maud")
+ [Only came for tea]
  Maud: Oh. Good. It is the right amount, for once.
- -> END

=== outing_steward
{
  - done("outing"):
    Steward: They have voted it the best outing ever, and they have not been anywhere.
  - leaders_beaten() == 8:
    Steward: All eight, and nobody has mentioned the island for an hour. That was the raffle prize, but they would only have fought over it.
    ~ give("Rare Candy", 8)
    ~ quest("outing", "raffle")
  - stage("outing") == "":
    Steward: The Leaders' Outing. All year they have to lose to children at a suitable level, and today they have brought their own teams.
    Steward: Tolland has eaten the ace of clubs. For pity's sake, battle them. All eight, in any order, and there's a nurse in the corner.
    ~ quest("outing", "asked")
  - else:
    Steward: That is {leaders_beaten()} of the eight. I can hear the difference.
}

=== function leaders_beaten
~ temp west = beaten("Bramley at sea") + beaten("Bryn at sea") + beaten("Gritt at sea") + beaten("Horace at sea")
~ return west + beaten("Matron Isolde at sea") + beaten("Tolland at sea") + beaten("Dyna at sea") + beaten("Brother Compline at sea")

=== outing
= bramley
Bramley: What you met in Pippin were cuttings, dear. These are what I took them from. Stand anywhere, it's all seeded.
-> rematch("Bramley at sea")

= bryn
Bryn: Bryn. Still Bryn. I used to have to dance for my rain, and now I've a bird that brings it. It works indoors, so mind the piano.
-> rematch("Bryn at sea")

= gritt
Gritt: Chip is at his aunt's. I've only written twice. Same wedges as before, and I have brought something dead to stop you sweeping them up.
-> rematch("Gritt at sea")

= horace
Horace: I came for last year's outing, and it has worked out very well. I have three who can turn the room round now. Do be quick, it suits me.
-> rematch("Horace at sea")

= isolde
Matron Isolde: Are you wearing a vest? I can see that you are not. Last time I put up the screens and let you rest. This time we operate behind them.
-> rematch("Matron Isolde at sea")

= tolland
Tolland: THEY HAVE ASKED ME TO USE MY INDOOR VOICE. THIS IS IT. I've brought TWO suns, in case you put one out.
-> rematch("Tolland at sea")

= dyna
Dyna: The reunion tour. Nobody stays on stage for more than a bar, and I've got a washing machine on bass, for people who bring Ground types.
-> rematch("Dyna at sea")

= compline
Brother Compline: I am being seasick, and offering it up. It comes on gradually, and then everything else hurts twice as much. Let me show you.
-> rematch("Brother Compline at sea")

= rematch(leader)
+ [Battle]
  ~ battle(leader)
+ [Not now]
- -> END

=== sallow_mending
{ sallowSpoke:
  Sallow: {&Post forty-one. I shall check it three times, and then I shall ask somebody else to look.|Mr Tolley has not forgiven me. He brings a flask, and does it from quite close.}
  -> END
}
Sallow: Nineteen people, for three weeks. Mrs Dorcas has assessed it at six hundred yards. After Thimble there are four thousand and seven others, and I have asked each what needs doing.
~ face("Dorcas at the fence", "me")
Dorcas: That one's crooked.
Sallow: It is true to a hundredth of an inch.
Dorcas: It's crooked in spirit. Do it again.
+ [Can you still say the names?]
  Sallow: I tried on Sunday. I got to a hundred and six, and could not think who came next. I had to go and ask her.
+ [Are you sleeping?]
  Sallow: I put down a mallet yesterday, and could not remember where. I looked for twenty minutes.
- Sallow: I have never been so happy. I do not offer that as a defence.
~ sallowSpoke = true

=== dorcas_overseeing
Dorcas: I don't even need a fence. But he's got to put it somewhere, and it's better out than in.

=== dobbs_last_word
{ dobbsSaidGoodbye: Dobbs: No, we've done goodbye. Don't spoil it. -> END }
Dobbs: I hold the posts, when I'm not up at Datum recognising people. It was me that opened the jars here. I remember it beautifully. It's awful.
Dobbs: I had a bath, you know. Name, job, "beware of the pencil", all down the plughole. And I sat there, perfectly clean, and I was still in.
Dobbs: May I try something? I've only ever done the other end. Goodbye, {player()}.
+ [Goodbye, Dobbs]
+ [See you again]
- ~ emote("me", "heart")
Dobbs: Oh, it's sad! Isn't that good? I shall miss you. I shall know who it is, and everything.
~ dobbsSaidGoodbye = true
