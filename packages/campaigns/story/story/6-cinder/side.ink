VAR colonelConfessed = false
VAR bathEggTaken = false

=== bath_attendant
{
  - done("bath"):
    Attendant: Hot as soup, and he salutes the coal. In you get, all of you.
    ~ heal()
    ~ sound("heal")
  - bathEggTaken:
    -> vacancy
  - colonelConfessed:
    Attendant: Ember Steps, he said, on the west side. Ask her nicely. She has had forty years of being shouted at through a pipe.
  - stage("bath") == "asked":
    -> accuse
  - else:
    Attendant: Stone cold. Somebody has been in the boiler room, and now our Torkoal is gone.
    Attendant: I had three in at the time: one in the steam room, one in the plunge, and one where they shouldn't be. That one will lie to you. The others won't.
    ~ quest("bath", "asked")
}
-> END

= accuse
Attendant: Steam room, plunge, boiler room. One in each, and only one liar. Who was at my boiler?
+ [Mrs Tuff]
  Attendant: Then the Colonel is honest, so the curate was in the steam room. And she is lying, so the Colonel was in there too. It seats one.
+ [The curate]
  Attendant: Then he is lying, and she was in the plunge. That leaves the steam room for the Colonel, and she swears that he wasn't in it.
+ [Colonel Brace]
  -> confession
+ [I'm still thinking]
- -> END

= confession
~ camera("Colonel Brace")
~ emote("Colonel Brace", "alert")
Colonel Brace: Very well! I went in to complain, and we got talking. Forty years under that boiler, and never a day's leave.
Colonel Brace: I told her how splendid it is to be retired. Gave her my own gold watch. She was last seen making for Ember Steps, at the double. It took her a week.
~ camera("player")
~ colonelConfessed = true
~ quest("bath", "torkoal")
-> END

= vacancy
Attendant: Not coming back? Well, good for her. But who is to get up at five, and shovel, and be complained at?
~ camera("Colonel Brace")
Colonel Brace: At five, you say. Every day? With a rota?
Colonel Brace: I told that poor creature a second lie, madam. It is not splendid. I have had three baths a day for a year, for something to do.
~ fade("black")
~ quest("bath", "warm")
~ camera("player")
~ fade("in")
The pipes knock, and come to attention.
Attendant: She left this in the grate. You have it, dear.
~ give("Charcoal", 1)
-> END

=== colonel_brace
{
  - done("bath"):
    Colonel Brace: Can't stop. Never been so tired in my life. Marvellous.
  - colonelConfessed:
    Colonel Brace: It was a very good watch. I found that I kept looking at it.
  - else:
    Colonel Brace: I blame the curate. Shifty. Wherever he was, he was not in the plunge.
}

=== mrs_tuff
{ colonelConfessed:
  Mrs Tuff: I said that it was the Colonel. I say it about most things, and it is nice to be right.
- else:
  Mrs Tuff: I blame the Colonel. He was not in the steam room. One can hear when he is, because of the singing.
}

=== bath_curate
{ colonelConfessed:
  Curate: I have forgiven everybody. It is the only way that I can get warm.
- else:
  Curate: One hates to blame Mrs Tuff, but I do. She was certainly not in the plunge.
}

=== retired_torkoal
{
  - bathEggTaken:
    The Torkoal is doing nothing at all. She is getting very good at it.
    -> END
  - not colonelConfessed:
    An old Torkoal with a gold watch round her neck is blowing warm air over an egg. She has the look of somebody on a busman's holiday.
    -> END
}
The Torkoal wears a gold watch, and has not looked at it once. She came up here to rest, found an egg going cold, and has been on duty ever since.
+ [The baths need you]
  She draws in her head, and both front feet. It is a letter of resignation.
+ [I could take that shift]
- She looks you over for draughts. Then she rolls the egg against your boot, lets out forty years of steam, and falls asleep.
~ giveEgg("Larvesta")
~ bathEggTaken = true
~ quest("bath", "vacancy")
