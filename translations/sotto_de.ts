<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made by a language model. No native speaker has reviewed it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message>
        <source>Calling…</source>
        <translation>Wird angerufen…</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>Es klingelt…</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>Eingehender Anruf</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Neu verbinden…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>They have put you on hold</source>
        <translation>Du wirst gehalten</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Besetzt</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Not put through</source>
        <translation>Nicht durchgestellt</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>Call ended</source>
        <translation>Anruf beendet</translation>
    </message>
    <message>
        <source>Missed, without ringing</source>
        <translation>Verpasst, ohne Klingeln</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Incoming · %1</source>
        <translation>Eingehend · %1</translation>
    </message>
    <message>
        <source>Outgoing · %1</source>
        <translation>Ausgehend · %1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Has not added you yet</source>
        <translation>Hat dich noch nicht hinzugefügt</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>Gute Verbindung</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>Mäßige Verbindung</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>Schlechte Verbindung</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Wird gemessen</translation>
    </message>
    <message>
        <source>No voice from them</source>
        <translation>Keine Stimme vom Gegenüber</translation>
    </message>
    <message>
        <source>They cannot hear you</source>
        <translation>Man hört dich nicht</translation>
    </message>
    <message>
        <source>Did not get through</source>
        <translation>Nicht durchgekommen</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s)</source>
        <translation>
            <numerusform>%1 und %Ln weitere Person</numerusform>
            <numerusform>%1 und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s contact %2</source>
        <translation>%2, Kontakt von %1</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>Gruppenanruf · %1</translation>
    </message>
    <message>
        <source>This copy of Sotto cannot protect calls from a later quantum computer.</source>
        <translation>Dieses Sotto kann Anrufe nicht vor einem künftigen Quantencomputer schützen.</translation>
    </message>
    <message>
        <source>Their Sotto cannot protect this call from a later quantum computer.</source>
        <translation>Das Sotto der Gegenseite kann diesen Anruf nicht vor einem künftigen Quantencomputer schützen.</translation>
    </message>
    <message>
        <source>Their Sotto used to protect calls from a later quantum computer, and no longer does.</source>
        <translation>Das Sotto der Gegenseite hat Anrufe bisher vor einem künftigen Quantencomputer geschützt und tut es nicht mehr.</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>Copy report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>Meine Verbindung prüfen</translation>
    </message>
    <message>
        <source>The report is copied. It names no address and no person.</source>
        <translation>Der Bericht ist kopiert. Er nennt keine Adresse und keine Person.</translation>
    </message>
    <message>
        <source>Finding servers by name</source>
        <translation>Server nach Namen finden</translation>
    </message>
    <message>
        <source>Meeting place</source>
        <translation>Treffpunkt</translation>
    </message>
    <message>
        <source>Opening in the router</source>
        <translation>Öffnung im Router</translation>
    </message>
    <message>
        <source>Kind of router</source>
        <translation>Art des Routers</translation>
    </message>
    <message>
        <source>works</source>
        <translation>funktioniert</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>schlägt fehl</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>wird geprüft</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
</context>
<context>
    <name>ElsewhereText</name>
    <message>
        <source>You are in a call with %1 on %2.</source>
        <translation>Du telefonierst auf %2 mit %1.</translation>
    </message>
    <message>
        <source>Move it here</source>
        <translation>Hierher holen</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>As the file says, or else UTF-8</source>
        <translation>Wie in der Datei angegeben, sonst UTF-8</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Private calls with no server and no account.</source>
        <translation>Private Anrufe ohne Server und ohne Konto.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>The folder that holds your keys.</source>
        <translation>Der Ordner mit deinen Schlüsseln.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>ORDNER</translation>
    </message>
    <message>
        <source>Use this address alone.</source>
        <translation>Nur diese Adresse verwenden.</translation>
    </message>
    <message>
        <source>IP:PORT</source>
        <translation>IP:PORT</translation>
    </message>
    <message>
        <source>light, dark or contrast, instead of the setting.</source>
        <translation>light, dark oder contrast, statt der Einstellung.</translation>
    </message>
    <message>
        <source>SHADE</source>
        <translation>DESIGN</translation>
    </message>
    <message>
        <source>Start in the tray, or minimised.</source>
        <translation>Im Infobereich oder minimiert starten.</translation>
    </message>
    <message>
        <source>Tell the open window to: %1.</source>
        <translation>Befehl an das offene Fenster: %1.</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>AKTION</translation>
    </message>
    <message>
        <source>LINK</source>
        <translation>LINK</translation>
    </message>
    <message>
        <source>An invitation to open.</source>
        <translation>Eine Einladung zum Öffnen.</translation>
    </message>
    <message>
        <source>[LINK]</source>
        <translation>[LINK]</translation>
    </message>
    <message>
        <source>--profile needs a folder.</source>
        <translation>--profile braucht einen Ordner.</translation>
    </message>
    <message>
        <source>--theme is light, dark or contrast.</source>
        <translation>--theme ist light, dark oder contrast.</translation>
    </message>
    <message>
        <source>--do takes one of: %1.</source>
        <translation>--do erwartet einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>Besides options, Sotto takes only a link that begins with sotto:.</source>
        <translation>Außer Optionen akzeptiert Sotto nur einen Link, der mit sotto: beginnt.</translation>
    </message>
    <message>
        <source>Sotto&apos;s window is not open with this profile.</source>
        <translation>Mit diesem Profil ist kein Sotto-Fenster geöffnet.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, but does not respond.</source>
        <translation>Sotto läuft mit diesem Profil, reagiert aber nicht.</translation>
    </message>
</context>
<context>
    <name>MessageQuestions</name>
    <message>
        <source>Delete this message?</source>
        <translation>Diese Nachricht löschen?</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. They keep their copy.</source>
        <translation>Sie wird endgültig von diesem Computer gelöscht. Die andere Person behält ihre Kopie.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete all messages with %1?</source>
        <translation>Alle Nachrichten mit %1 löschen?</translation>
    </message>
    <message>
        <source>They are deleted from this computer for good. Backups that you have made still hold them.</source>
        <translation>Sie werden endgültig von diesem Computer gelöscht. In deinen bisherigen Sicherungen bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>Open %1?</source>
        <translation>%1 öffnen?</translation>
    </message>
    <message>
        <source>Your browser will open this address, and the site will see where you are on the internet.</source>
        <translation>Dein Browser öffnet diese Adresse, und die Seite sieht, wo du im Internet bist.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Es ließ sich kein Browser starten.</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. If it is already on its way, it may still arrive.</source>
        <translation>Sie wird endgültig von diesem Computer gelöscht. Wenn sie schon unterwegs ist, kann sie trotzdem ankommen.</translation>
    </message>
</context>
<context>
    <name>Node</name>
    <message>
        <source>That is not your current passphrase.</source>
        <translation>Das ist nicht deine aktuelle Passphrase.</translation>
    </message>
    <message>
        <source>Sotto is locked.</source>
        <translation>Sotto ist gesperrt.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>Sotto verbindet sich; versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; is working.</source>
        <translation>Das Mikrofon „%1“ funktioniert.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; is working.</source>
        <translation>Der Lautsprecher „%1“ funktioniert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; works at only %2 kHz, as Bluetooth headsets do while their microphone is in use, so voices sound dull.</source>
        <translation>„%1“ arbeitet nur mit %2 kHz, wie Bluetooth-Headsets bei aktivem Mikrofon; Stimmen klingen daher dumpf.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; gives only silence: check its mute switch and the system&apos;s sound and privacy settings.</source>
        <translation>Das Mikrofon „%1“ liefert nur Stille: Prüfe seine Stummtaste und die Ton- und Datenschutzeinstellungen des Systems.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; does not respond.</source>
        <translation>Das Audiogerät „%1“ reagiert nicht.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; has gone; the call goes on, and you will hear it again when it returns.</source>
        <translation>Der Lautsprecher „%1“ wurde getrennt; der Anruf läuft weiter, und du hörst ihn wieder, sobald das Gerät zurück ist.</translation>
    </message>
    <message>
        <source>%1 You cannot hear the call.</source>
        <translation>%1 Du kannst den Anruf nicht hören.</translation>
    </message>
    <message>
        <source>More than one sound device matches &quot;%1&quot;: &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>Mehrere Audiogeräte passen zu „%1“: „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>No microphone was found.</source>
        <translation>Kein Mikrofon gefunden.</translation>
    </message>
    <message>
        <source>No sound device was found to play on.</source>
        <translation>Kein Audiogerät für die Wiedergabe gefunden.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; was not found.</source>
        <translation>Das Mikrofon „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; was not found.</source>
        <translation>Der Lautsprecher „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has no channel %2.</source>
        <translation>Das Mikrofon „%1“ hat keinen Kanal %2.</translation>
    </message>
    <message>
        <source>You declined the call.</source>
        <translation>Du hast den Anruf abgelehnt.</translation>
    </message>
    <message>
        <source>You cancelled the call.</source>
        <translation>Du hast den Anruf abgebrochen.</translation>
    </message>
    <message>
        <source>You hung up.</source>
        <translation>Du hast aufgelegt.</translation>
    </message>
    <message>
        <source>The phone that answered does not belong to the person in the link, so the call was not put through.</source>
        <translation>Das Telefon, das geantwortet hat, gehört nicht der Person im Link; der Anruf wurde daher nicht durchgestellt.</translation>
    </message>
    <message>
        <source>The call ended because the other phone stopped receiving your voice.</source>
        <translation>Der Anruf wurde beendet, weil das andere Telefon deine Stimme nicht mehr empfing.</translation>
    </message>
    <message>
        <source>The other side hung up.</source>
        <translation>Dein Gegenüber hat aufgelegt.</translation>
    </message>
    <message>
        <source>You missed a call.</source>
        <translation>Du hast einen Anruf verpasst.</translation>
    </message>
    <message>
        <source>The other phone is busy; try again later.</source>
        <translation>Das andere Telefon ist besetzt; versuch es später erneut.</translation>
    </message>
    <message>
        <source>The other phone rang, but nobody answered.</source>
        <translation>Das andere Telefon hat geklingelt, aber niemand hat abgenommen.</translation>
    </message>
    <message>
        <source>This link does not let you ring; ask its owner for a new one.</source>
        <translation>Mit diesem Link kannst du nicht anrufen; bitte die Person um einen neuen.</translation>
    </message>
    <message>
        <source>You are not among their contacts, so their phone did not ring; you have left a request to become one.</source>
        <translation>Du bist kein Kontakt dieser Person, daher hat ihr Telefon nicht geklingelt; du hast eine Kontaktanfrage hinterlassen.</translation>
    </message>
    <message>
        <source>The call was declined.</source>
        <translation>Der Anruf wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Voice is passing both ways again.</source>
        <translation>Ihr hört euch wieder gegenseitig.</translation>
    </message>
    <message>
        <source>You can hear the other side, but your voice is not reaching them.</source>
        <translation>Du hörst dein Gegenüber, aber deine Stimme kommt dort nicht an.</translation>
    </message>
    <message>
        <source>The other side&apos;s voice is not reaching you.</source>
        <translation>Die Stimme deines Gegenübers kommt nicht bei dir an.</translation>
    </message>
    <message>
        <source>No answer at the known addresses; still looking.</source>
        <translation>Keine Antwort unter den bekannten Adressen; die Suche läuft weiter.</translation>
    </message>
    <message>
        <source>The other phone was found, but did not ring; try again.</source>
        <translation>Das andere Telefon wurde gefunden, hat aber nicht geklingelt; versuch es erneut.</translation>
    </message>
    <message>
        <source>The call was answered, but your voice did not reach the other side.</source>
        <translation>Der Anruf wurde angenommen, aber deine Stimme kam nicht bei deinem Gegenüber an.</translation>
    </message>
    <message>
        <source>The call was answered, but the other side&apos;s voice did not reach you.</source>
        <translation>Der Anruf wurde angenommen, aber die Stimme deines Gegenübers kam nicht bei dir an.</translation>
    </message>
    <message>
        <source>You are already in a call.</source>
        <translation>Du telefonierst bereits.</translation>
    </message>
    <message>
        <source>The other phone was not reached in ten minutes. If its owner did enter the reply code, your two networks need a relay.</source>
        <translation>Das andere Telefon wurde in zehn Minuten nicht erreicht. Falls der Antwortcode dort eingegeben wurde, brauchen eure beiden Netzwerke ein Relay.</translation>
    </message>
    <message>
        <source>The other phone did not come to the rendezvous. It may be closed or not use the rendezvous, or your two networks may need a relay.</source>
        <translation>Das andere Telefon kam nicht zum Treffpunkt. Vielleicht ist es aus oder nutzt den Treffpunkt nicht, oder eure beiden Netzwerke brauchen ein Relay.</translation>
    </message>
    <message>
        <source>It did not ring: do not disturb was on.</source>
        <translation>Es hat nicht geklingelt: „Nicht stören“ war an.</translation>
    </message>
    <message>
        <source>It did not ring: this contact is muted.</source>
        <translation>Es hat nicht geklingelt: Dieser Kontakt ist stummgeschaltet.</translation>
    </message>
    <message>
        <source>It did not ring: you were busy.</source>
        <translation>Es hat nicht geklingelt: Bei dir war besetzt.</translation>
    </message>
    <message>
        <source>The other side is reached only through relays, so it can be pinged at the tunnel and call layers alone.</source>
        <translation>Dein Gegenüber ist nur über Relays erreichbar; Pings sind daher nur auf der Tunnel- und der Anrufschicht möglich.</translation>
    </message>
    <message>
        <source>You have no contact named %1, and this is no sotto: link.</source>
        <translation>Du hast keinen Kontakt namens %1, und das ist kein sotto:-Link.</translation>
    </message>
    <message>
        <source>This is your own link; give it to the person who should call you.</source>
        <translation>Das ist dein eigener Link; gib ihn der Person, die dich anrufen soll.</translation>
    </message>
    <message>
        <source>This link does not say where its phone is; ask its owner for a new one.</source>
        <translation>Dieser Link gibt nicht an, wo sein Telefon ist; bitte die Person um einen neuen.</translation>
    </message>
    <message>
        <source>This link names a peer but no phone, so it cannot be called.</source>
        <translation>Dieser Link nennt einen Peer, aber kein Telefon, und lässt sich daher nicht anrufen.</translation>
    </message>
    <message>
        <source>That name has records, but no phone.</source>
        <translation>Dieser Name hat Einträge, aber kein Telefon.</translation>
    </message>
    <message>
        <source>That name leads to your own phone.</source>
        <translation>Dieser Name führt zu deinem eigenen Telefon.</translation>
    </message>
    <message>
        <source>Nobody answered at the link&apos;s address: the other phone may be closed, behind a firewall or router, or somewhere else by now. Send its owner your own link as a reply, or both turn on the rendezvous or add a relay.</source>
        <translation>Unter der Adresse des Links hat niemand geantwortet: Das andere Telefon ist vielleicht aus, hinter einer Firewall oder einem Router oder inzwischen woanders. Sende der Person deinen eigenen Link als Antwort, oder schaltet beide den Treffpunkt ein oder fügt ein Relay hinzu.</translation>
    </message>
    <message>
        <source>No relay answered, so the other phone could not be looked for; check your network, and that you have a relay and it is running (a friends-only phone calls nobody without one).</source>
        <translation>Kein Relay hat geantwortet, daher ließ sich das andere Telefon nicht suchen; prüfe dein Netzwerk und ob du ein Relay hast, das läuft (ein Telefon im Nur-Freunde-Modus ruft ohne Relay niemanden an).</translation>
    </message>
    <message>
        <source>The relays answered, but none of them could find the other phone; it may be closed, or linked to no relay of theirs.</source>
        <translation>Die Relays haben geantwortet, aber keines fand das andere Telefon; vielleicht ist es aus oder mit keinem ihrer Relays verbunden.</translation>
    </message>
    <message>
        <source>The relays know the other phone, but no connection to it came about; it may have just gone offline.</source>
        <translation>Die Relays kennen das andere Telefon, aber es kam keine Verbindung zustande; vielleicht ist es gerade offline gegangen.</translation>
    </message>
    <message>
        <source>The other phone was found, but no secure connection came about; try again.</source>
        <translation>Das andere Telefon wurde gefunden, aber es kam keine sichere Verbindung zustande; versuch es erneut.</translation>
    </message>
    <message>
        <source>The other phone does not know this link; ask its owner for a new one.</source>
        <translation>Das andere Telefon kennt diesen Link nicht; bitte die Person um einen neuen.</translation>
    </message>
    <message>
        <source>The other phone closed the connection.</source>
        <translation>Das andere Telefon hat die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The other phone was restarted.</source>
        <translation>Das andere Telefon wurde neu gestartet.</translation>
    </message>
    <message>
        <source>The connection to the other phone was lost; check the network and try again.</source>
        <translation>Die Verbindung zum anderen Telefon ging verloren; prüfe das Netzwerk und versuch es erneut.</translation>
    </message>
    <message>
        <source>A contact needs a name.</source>
        <translation>Ein Kontakt braucht einen Namen.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or a zone&apos;s id.</source>
        <translation>Ein Kontaktname darf kein Link und keine Zonen-ID sein.</translation>
    </message>
    <message>
        <source>You have a record named %1 already.</source>
        <translation>Du hast bereits einen Eintrag namens %1.</translation>
    </message>
    <message>
        <source>Your contact %1 has another key, so this may be somebody else; choose another name, or remove that contact first.</source>
        <translation>Dein Kontakt %1 hat einen anderen Schlüssel, dies ist also vielleicht jemand anderes; wähle einen anderen Namen oder entferne zuerst den Kontakt.</translation>
    </message>
    <message>
        <source>You have no contact named %1.</source>
        <translation>Du hast keinen Kontakt namens %1.</translation>
    </message>
    <message>
        <source>You know nobody named %1.</source>
        <translation>Du kennst niemanden namens %1.</translation>
    </message>
    <message>
        <source>Several people call themselves %1; give the fingerprint.</source>
        <translation>Mehrere Personen nennen sich %1; gib den Fingerabdruck an.</translation>
    </message>
    <message>
        <source>This is a safety number or fingerprint, which is only for comparing; ask for an invitation, which begins with sotto:.</source>
        <translation>Das ist eine Sicherheitsnummer oder ein Fingerabdruck und dient nur zum Vergleichen; bitte um eine Einladung, die mit sotto: beginnt.</translation>
    </message>
    <message>
        <source>This link names a relay or device, but no person.</source>
        <translation>Dieser Link nennt ein Relay oder Gerät, aber keine Person.</translation>
    </message>
    <message>
        <source>This is your own invitation; give it to the person who should call you.</source>
        <translation>Das ist deine eigene Einladung; gib sie der Person, die dich anrufen soll.</translation>
    </message>
    <message>
        <source>This invitation&apos;s identity has been revoked; ask for a new one.</source>
        <translation>Die Identität dieser Einladung wurde widerrufen; bitte um eine neue Einladung.</translation>
    </message>
    <message>
        <source>An identity can have at most 100,000 contacts.</source>
        <translation>Eine Identität kann höchstens 100.000 Kontakte haben.</translation>
    </message>
    <message>
        <source>At most 1000 contacts can be public.</source>
        <translation>Höchstens 1000 Kontakte können öffentlich sein.</translation>
    </message>
    <message>
        <source>At most 100,000 people can be blocked.</source>
        <translation>Höchstens 100.000 Personen können blockiert werden.</translation>
    </message>
    <message>
        <source>Your identity has been restored on another device, and calls now go there; choose it again here to take them back.</source>
        <translation>Deine Identität wurde auf einem anderen Gerät wiederhergestellt, und Anrufe gehen jetzt dorthin; wähle sie hier erneut aus, um die Anrufe zurückzuholen.</translation>
    </message>
    <message>
        <source>This profile has no identity named %1.</source>
        <translation>Dieses Profil hat keine Identität namens %1.</translation>
    </message>
    <message>
        <source>Several identities are named %1; give its id.</source>
        <translation>Mehrere Identitäten heißen %1; gib die ID an.</translation>
    </message>
    <message>
        <source>A profile can have at most 100 identities.</source>
        <translation>Ein Profil kann höchstens 100 Identitäten haben.</translation>
    </message>
    <message>
        <source>This profile has that identity already.</source>
        <translation>Dieses Profil hat diese Identität bereits.</translation>
    </message>
    <message>
        <source>An identity needs a name.</source>
        <translation>Eine Identität braucht einen Namen.</translation>
    </message>
    <message>
        <source>This profile has an identity named %1 already.</source>
        <translation>Dieses Profil hat bereits eine Identität namens %1.</translation>
    </message>
    <message>
        <source>That identity has been revoked.</source>
        <translation>Diese Identität wurde widerrufen.</translation>
    </message>
    <message>
        <source>Part of this link is missing; copy the whole of it again.</source>
        <translation>Ein Teil dieses Links fehlt; kopiere ihn noch einmal vollständig.</translation>
    </message>
    <message>
        <source>This link is mistyped or damaged; copy it again or ask for a new one.</source>
        <translation>Dieser Link ist falsch eingegeben oder beschädigt; kopiere ihn erneut oder bitte um einen neuen.</translation>
    </message>
    <message>
        <source>This is not a Sotto link, which begins with &quot;sotto:&quot;.</source>
        <translation>Das ist kein Sotto-Link; ein solcher beginnt mit „sotto:“.</translation>
    </message>
    <message>
        <source>This text is too long; paste only the link.</source>
        <translation>Dieser Text ist zu lang; füge nur den Link ein.</translation>
    </message>
    <message>
        <source>This text holds more than one link; paste only the one you mean.</source>
        <translation>Dieser Text enthält mehrere Links; füge nur den gewünschten ein.</translation>
    </message>
    <message>
        <source>This link was made by a newer version of Sotto; update Sotto to use it.</source>
        <translation>Dieser Link stammt aus einer neueren Sotto-Version; aktualisiere Sotto, um ihn zu nutzen.</translation>
    </message>
    <message>
        <source>This link was not put together correctly; ask for a new one.</source>
        <translation>Dieser Link wurde nicht richtig erstellt; bitte um einen neuen.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact.</source>
        <translation>Das Label %1 gehört zu einem Kontakt.</translation>
    </message>
    <message>
        <source>%1 cannot be a label.</source>
        <translation>%1 kann kein Label sein.</translation>
    </message>
    <message>
        <source>That expiry has passed already.</source>
        <translation>Dieser Ablaufzeitpunkt ist schon vorbei.</translation>
    </message>
    <message>
        <source>A zone can have at most 1000 labels besides its contacts.</source>
        <translation>Eine Zone kann neben ihren Kontakten höchstens 1000 Labels haben.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact; remove that, or make it private.</source>
        <translation>Das Label %1 gehört zu einem Kontakt; entferne ihn oder mach ihn privat.</translation>
    </message>
    <message>
        <source>You have added no such record under %1.</source>
        <translation>Du hast unter %1 keinen solchen Eintrag hinzugefügt.</translation>
    </message>
    <message>
        <source>A recovery code has 64 letters and digits, and this has %1.</source>
        <translation>Ein Wiederherstellungscode hat 64 Buchstaben und Ziffern, dieser hat %1.</translation>
    </message>
    <message>
        <source>This recovery code is mistyped; compare it character by character.</source>
        <translation>Dieser Wiederherstellungscode enthält einen Tippfehler; vergleiche ihn Zeichen für Zeichen.</translation>
    </message>
    <message>
        <source>This is not a vCard file; export your contacts as .vcf and try that.</source>
        <translation>Das ist keine vCard-Datei; exportiere deine Kontakte als .vcf und versuch es damit.</translation>
    </message>
    <message>
        <source>That person has left no request.</source>
        <translation>Diese Person hat keine Anfrage hinterlassen.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this card.</source>
        <translation>Die Datei endet mitten in dieser Karte.</translation>
    </message>
    <message>
        <source>The file %1 holds no passphrase.</source>
        <translation>Die Datei %1 enthält keine Passphrase.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no backup, so it was not replaced.</source>
        <translation>Die Datei %1 existiert und ist kein Backup; sie wurde daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>The backup %1 has another passphrase or identity, so it was not replaced; choose another name.</source>
        <translation>Das Backup %1 hat eine andere Passphrase oder Identität und wurde daher nicht ersetzt; wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>It did not ring: there had been too many calls in a row.</source>
        <translation>Es hat nicht geklingelt: Es gab zu viele Anrufe hintereinander.</translation>
    </message>
    <message>
        <source>A node takes at most 16 workers.</source>
        <translation>Ein Knoten erlaubt höchstens 16 Hilfsthreads.</translation>
    </message>
    <message>
        <source>A node takes at most 256 peers.</source>
        <translation>Ein Knoten erlaubt höchstens 256 Peers.</translation>
    </message>
    <message>
        <source>Peer %1 cannot be used. %2</source>
        <translation>Peer %1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>The link of peer %1 has no address; ask its owner for a new one.</source>
        <translation>Der Link von Peer %1 hat keine Adresse; bitte die Person um einen neuen.</translation>
    </message>
    <message>
        <source>Sotto is running with the profile %1 already; close it, or use another.</source>
        <translation>Sotto läuft bereits mit dem Profil %1; beende es oder nimm ein anderes Profil.</translation>
    </message>
    <message>
        <source>A link needs a fixed port, and port 0 means any free one.</source>
        <translation>Ein Link braucht einen festen Port, und Port 0 steht für einen beliebigen freien.</translation>
    </message>
    <message>
        <source>This link has no address; ask its owner for a new one.</source>
        <translation>Dieser Link hat keine Adresse; bitte die Person um einen neuen.</translation>
    </message>
    <message>
        <source>This is your own link; the reply code is the other person&apos;s.</source>
        <translation>Das ist dein eigener Link; der Antwortcode ist der Link der anderen Person.</translation>
    </message>
    <message>
        <source>Line %1 of %2 cannot be used. %3</source>
        <translation>Zeile %1 von %2 kann nicht verwendet werden. %3</translation>
    </message>
    <message>
        <source>%1 has more than the 16 entries that are allowed.</source>
        <translation>%1 hat mehr als die erlaubten 16 Einträge.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a group&apos;s address, not one computer&apos;s.</source>
        <translation>„%1“ ist die Adresse einer Gruppe, nicht eines einzelnen Computers.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address, with or without a port.</source>
        <translation>„%1“ ist keine IP-Adresse, weder mit noch ohne Port.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain STUN server; use a stun: one.</source>
        <translation>„%1“ ist kein einfacher STUN-Server; verwende einen mit stun:.</translation>
    </message>
    <message>
        <source>A node takes at most 4 STUN servers and 4 public addresses.</source>
        <translation>Ein Knoten erlaubt höchstens 4 STUN-Server und 4 öffentliche Adressen.</translation>
    </message>
    <message>
        <source>A friends-only node dials nobody that it finds, so it cannot use the local network&apos;s beacons, the rendezvous or the seed list.</source>
        <translation>Ein Knoten im Nur-Freunde-Modus wählt niemanden an, den er findet, und kann daher weder die Beacons im lokalen Netzwerk noch den Treffpunkt oder die Seed-Liste nutzen.</translation>
    </message>
    <message>
        <source>%1 names no host for the rendezvous.</source>
        <translation>%1 nennt keinen Host für den Treffpunkt.</translation>
    </message>
    <message>
        <source>That identity is in use; switch to another first.</source>
        <translation>Diese Identität ist aktiv; wechsle zuerst zu einer anderen.</translation>
    </message>
    <message>
        <source>Nothing was revoked.</source>
        <translation>Es wurde nichts widerrufen.</translation>
    </message>
    <message>
        <source>There is no voice to measure yet.</source>
        <translation>Es gibt noch keine Sprache zum Messen.</translation>
    </message>
    <message>
        <source>The call could not be dialled.</source>
        <translation>Der Anruf konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>The call was given up before it was answered.</source>
        <translation>Der Anruf wurde abgebrochen, bevor jemand abnahm.</translation>
    </message>
    <message>
        <source>The name could not be looked up; check the name, and that you have a working relay.</source>
        <translation>Der Name ließ sich nicht nachschlagen; prüfe den Namen und ob du ein funktionierendes Relay hast.</translation>
    </message>
    <message>
        <source>No way to the other phone was found: it is closed, or a router or firewall stands between you; try a relay that you both use.</source>
        <translation>Kein Weg zum anderen Telefon gefunden: Es ist aus, oder ein Router oder eine Firewall steht zwischen euch; versucht es mit einem gemeinsamen Relay.</translation>
    </message>
    <message>
        <source>The other phone was reached, but no secure connection came about; try again.</source>
        <translation>Das andere Telefon wurde erreicht, aber es kam keine sichere Verbindung zustande; versuch es erneut.</translation>
    </message>
    <message>
        <source>The other phone was reached, but did not ring: it is busy, or does not take your calls.</source>
        <translation>Das andere Telefon wurde erreicht, hat aber nicht geklingelt: Es ist besetzt oder nimmt deine Anrufe nicht an.</translation>
    </message>
    <message>
        <source>The network worked, but the call was not answered.</source>
        <translation>Das Netzwerk hat funktioniert, aber der Anruf wurde nicht angenommen.</translation>
    </message>
    <message>
        <source>The call was answered, but voice did not pass both ways; a firewall may block one direction, so try TCP or a relay.</source>
        <translation>Der Anruf wurde angenommen, aber die Sprache kam nicht in beiden Richtungen an; vielleicht blockiert eine Firewall eine Richtung, versuch es also mit TCP oder einem Relay.</translation>
    </message>
    <message>
        <source>Your computer stalls, so %1 % of the voice is missing; close programs that keep it busy.</source>
        <translation>Dein Computer stockt, daher fehlen %1 % der Sprache; schließe Programme, die ihn auslasten.</translation>
    </message>
    <message>
        <source>Their computer stalls, so %1 % of the voice is missing; ask them to close programs that keep it busy.</source>
        <translation>Der andere Computer stockt, daher fehlen %1 % der Sprache; bitte dein Gegenüber, Programme zu schließen, die ihn auslasten.</translation>
    </message>
    <message>
        <source>The network from them to you loses or holds up packets, so %1 % of their voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>Das Netzwerk verliert oder verzögert Pakete auf dem Weg zu dir, daher fehlen %1 % der Stimme deines Gegenübers; wer im WLAN ist, sollte näher herangehen oder ein Kabel nutzen.</translation>
    </message>
    <message>
        <source>The network from you to them loses or holds up packets, so %1 % of your voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>Das Netzwerk verliert oder verzögert Pakete auf dem Weg zu deinem Gegenüber, daher fehlen %1 % deiner Stimme; wer im WLAN ist, sollte näher herangehen oder ein Kabel nutzen.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; try a direct call, or a relay that is nearer.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 im Netzwerk zwischen euch; versuch es mit einem direkten Anruf oder einem näheren Relay.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; unless you are far apart, stop downloads and leave any VPN.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 im Netzwerk zwischen euch; falls ihr nicht weit voneinander entfernt seid, stoppt Downloads und trennt VPN-Verbindungen.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for packets that the network between you delivers unevenly; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 beim Warten auf Pakete, die das Netzwerk zwischen euch ungleichmäßig liefert; wer im WLAN ist, sollte näher herangehen oder ein Kabel nutzen.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them filling long packets for a narrow line; stop uploads, and turn Save data off at both ends.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 beim Füllen langer Pakete für eine langsame Leitung; stoppt Uploads und schaltet beide „Daten sparen“ aus.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in your sound device; try a wired one instead of Bluetooth.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 in deinem Audiogerät; versuch es mit Kabel statt Bluetooth.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in their sound device; they could try a wired one instead of Bluetooth.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 im Audiogerät deines Gegenübers; dort könnte ein Gerät mit Kabel statt Bluetooth helfen.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for your computer; close programs that keep it busy.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 beim Warten auf deinen Computer; schließe Programme, die ihn auslasten.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for their computer; ask them to close programs that keep it busy.</source>
        <translation>Die Sprache braucht %1 ms, davon %2 beim Warten auf den anderen Computer; bitte dein Gegenüber, Programme zu schließen, die ihn auslasten.</translation>
    </message>
    <message>
        <source>The call is on hold.</source>
        <translation>Der Anruf wird gehalten.</translation>
    </message>
    <message>
        <source>The connection broke off; check the network at both ends, and call again.</source>
        <translation>Die Verbindung ist abgebrochen; prüfe das Netzwerk auf beiden Seiten und ruf erneut an.</translation>
    </message>
    <message>
        <source>Voice has stopped passing: the network is down at one end, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>Es kommt keine Sprache mehr an: Auf einer Seite ist das Netzwerk ausgefallen, oder der andere Computer hängt; prüfe deine Verbindung und warte kurz.</translation>
    </message>
    <message>
        <source>The whole delay is not known: the call is too young, or a sound device is missing.</source>
        <translation>Die gesamte Latenz ist unbekannt: Der Anruf läuft noch nicht lange genug, oder ein Audiogerät fehlt.</translation>
    </message>
    <message>
        <source>Nothing is wrong: the voice takes about %1 ms, and hardly any of it is missing.</source>
        <translation>Alles in Ordnung: Die Sprache braucht etwa %1 ms, und es fehlt kaum etwas.</translation>
    </message>
    <message>
        <source>A label cannot be empty.</source>
        <translation>Ein Label darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A label cannot hold a dot.</source>
        <translation>Ein Label darf keinen Punkt enthalten.</translation>
    </message>
    <message>
        <source>A label can have at most 63 bytes.</source>
        <translation>Ein Label darf höchstens 63 Bytes haben.</translation>
    </message>
    <message>
        <source>A name can have at most 32 labels.</source>
        <translation>Ein Name darf höchstens 32 Labels haben.</translation>
    </message>
    <message>
        <source>The name leads on into DNS, which Sotto never asks.</source>
        <translation>Der Name führt weiter ins DNS, das Sotto nie abfragt.</translation>
    </message>
    <message>
        <source>The delegation under %1 is not valid.</source>
        <translation>Die Delegierung unter %1 ist ungültig.</translation>
    </message>
    <message>
        <source>The name leads round in a circle.</source>
        <translation>Der Name führt im Kreis.</translation>
    </message>
    <message>
        <source>%1 has a critical record of a kind that this Sotto does not know.</source>
        <translation>%1 hat einen kritischen Eintrag eines Typs, den dieses Sotto nicht kennt.</translation>
    </message>
    <message>
        <source>There is no record under %1.</source>
        <translation>Unter %1 gibt es keinen Eintrag.</translation>
    </message>
    <message>
        <source>The records under %1 contradict each other.</source>
        <translation>Die Einträge unter %1 widersprechen sich.</translation>
    </message>
    <message>
        <source>%1 is no zone, so there is no %2 in it.</source>
        <translation>%1 ist keine Zone, daher gibt es %2 darin nicht.</translation>
    </message>
    <message>
        <source>The records of %1 would take more than 2048 bytes.</source>
        <translation>Die Einträge von %1 bräuchten mehr als 2048 Bytes.</translation>
    </message>
    <message>
        <source>A NICK record belongs under the label @.</source>
        <translation>Ein NICK-Eintrag gehört unter das Label @.</translation>
    </message>
    <message>
        <source>The label @ cannot lead to another zone or name.</source>
        <translation>Das Label @ darf nicht zu einer anderen Zone oder einem anderen Namen führen.</translation>
    </message>
    <message>
        <source>A delegation or redirect must be the only record of %1, but for one shadow.</source>
        <translation>Eine Delegierung oder Weiterleitung muss der einzige Eintrag von %1 sein, bis auf einen Schatteneintrag.</translation>
    </message>
    <message>
        <source>%1 is not an IPv6 address, such as 2001:db8::1.</source>
        <translation>%1 ist keine IPv6-Adresse wie 2001:db8::1.</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address, such as 192.0.2.1.</source>
        <translation>%1 ist keine IPv4-Adresse wie 192.0.2.1.</translation>
    </message>
    <message>
        <source>A PHONE record takes a sotto: link, or GNUnet&apos;s LINE-PEER.</source>
        <translation>Ein PHONE-Eintrag braucht einen sotto:-Link oder GNUnets LINE-PEER.</translation>
    </message>
    <message>
        <source>A redirect must end in .+ for this zone, or in a zone&apos;s id.</source>
        <translation>Eine Weiterleitung muss auf .+ (für diese Zone) oder auf eine Zonen-ID enden.</translation>
    </message>
    <message>
        <source>A BOX takes a protocol, a port, a type and a value, as in: 6 443 TXT hello.</source>
        <translation>Ein BOX-Eintrag braucht Protokoll, Port, Typ und Wert, etwa: 6 443 TXT hallo.</translation>
    </message>
    <message>
        <source>%1 is not a record type; there are PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A and AAAA.</source>
        <translation>%1 ist kein Eintragstyp; es gibt PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A und AAAA.</translation>
    </message>
    <message>
        <source>A record needs a value.</source>
        <translation>Ein Eintrag braucht einen Wert.</translation>
    </message>
    <message>
        <source>An expiry is a span such as 30m, 12h, 7d or 4w, a date such as 2030-01-31, or never.</source>
        <translation>Der Ablauf ist eine Dauer wie 30m, 12h, 7d oder 4w, ein Datum wie 2030-01-31 oder never (nie).</translation>
    </message>
    <message>
        <source>This computer&apos;s clock differs from the relays&apos; by about %1 h, and names work only within an hour; check the date and time.</source>
        <translation>Die Uhr dieses Computers weicht um etwa %1 h von der der Relays ab, und Namen funktionieren nur bis zu einer Stunde Abweichung; prüfe Datum und Uhrzeit.</translation>
    </message>
    <message>
        <source>You have no contact or record named %1.</source>
        <translation>Du hast keinen Kontakt oder Eintrag namens %1.</translation>
    </message>
    <message>
        <source>The zone of %1 has no valid key.</source>
        <translation>Die Zone von %1 hat keinen gültigen Schlüssel.</translation>
    </message>
    <message>
        <source>The records of %1 have expired, unless this computer&apos;s clock is wrong.</source>
        <translation>Die Einträge von %1 sind abgelaufen, sofern die Uhr dieses Computers stimmt.</translation>
    </message>
    <message>
        <source>The records of %1 cannot be read.</source>
        <translation>Die Einträge von %1 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>That identity has been revoked, and may be in the wrong hands; ask its owner for a new invitation.</source>
        <translation>Diese Identität wurde widerrufen und ist vielleicht in falschen Händen; bitte die Person um eine neue Einladung.</translation>
    </message>
    <message>
        <source>PKEY (ECDSA) zones are not supported; Sotto uses EDKEY (EdDSA) zones only.</source>
        <translation>PKEY-Zonen (ECDSA) werden nicht unterstützt; Sotto nutzt nur EDKEY-Zonen (EdDSA).</translation>
    </message>
    <message>
        <source>A zone&apos;s id has 58 characters and begins with 000g05; this one is cut short or mistyped.</source>
        <translation>Eine Zonen-ID hat 58 Zeichen und beginnt mit 000g05; diese ist unvollständig oder falsch eingegeben.</translation>
    </message>
    <message>
        <source>This is not a GNUnet ego file, which has 36 bytes and lies in the folder identity/egos.</source>
        <translation>Das ist keine GNUnet-Ego-Datei; eine solche hat 36 Bytes und liegt im Ordner identity/egos.</translation>
    </message>
    <message>
        <source>A phone cannot both echo its caller and speak a file.</source>
        <translation>Ein Telefon kann nicht zugleich ein Echo zurückgeben und eine Datei abspielen.</translation>
    </message>
    <message>
        <source>The sound file to speak and the one to write are the same file.</source>
        <translation>Die abzuspielende und die zu schreibende Audiodatei sind dieselbe Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no port from 1 to 65535 after its colon.</source>
        <translation>„%1“ hat nach dem Doppelpunkt keinen Port von 1 bis 65535.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name or an IP address.</source>
        <translation>„%1“ ist weder ein Hostname noch eine IP-Adresse.</translation>
    </message>
    <message>
        <source>The STUN server %1 was not found; check its name and your network.</source>
        <translation>Der STUN-Server %1 wurde nicht gefunden; prüfe seinen Namen und dein Netzwerk.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so others can reach Sotto over UDP alone.</source>
        <translation>Ein anderes Programm belegt den TCP-Port %1, daher ist Sotto nur über UDP erreichbar.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened (%2).</source>
        <translation>Das Audiogerät „%1“ konnte nicht geöffnet werden (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pipe, and Sotto needs an ordinary sound file.</source>
        <translation>„%1“ ist eine Pipe; Sotto braucht eine gewöhnliche Audiodatei.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be written (%2).</source>
        <translation>Die Audiodatei „%1“ kann nicht geschrieben werden (%2).</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; does not exist.</source>
        <translation>Die Audiodatei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a sound file.</source>
        <translation>„%1“ ist ein Ordner, keine Audiodatei.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be read (%2).</source>
        <translation>Die Audiodatei „%1“ kann nicht gelesen werden (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound file that Sotto can read, such as WAV, FLAC or Ogg.</source>
        <translation>„%1“ ist keine Audiodatei, die Sotto lesen kann, wie WAV, FLAC oder Ogg.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; holds no sound.</source>
        <translation>Die Audiodatei „%1“ enthält keinen Ton.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has a sample rate of %2 Hz, outside 1 to 768 kHz.</source>
        <translation>Die Audiodatei „%1“ hat eine Abtastrate von %2 Hz, außerhalb von 1 bis 768 kHz.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has reached its limit of 12 hours.</source>
        <translation>Die Audiodatei „%1“ hat ihre Höchstlänge von 12 Stunden erreicht.</translation>
    </message>
    <message>
        <source>Port %1 is already in use, by another program or another copy of Sotto.</source>
        <translation>Port %1 ist schon belegt, von einem anderen Programm oder einem weiteren Sotto.</translation>
    </message>
    <message>
        <source>Cannot listen on %1, which is not an address of this computer.</source>
        <translation>Empfang auf %1 ist nicht möglich: Das ist keine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 (%2).</source>
        <translation>Empfang auf %1 ist nicht möglich (%2).</translation>
    </message>
    <message>
        <source>More was written to the pipe than it had room for.</source>
        <translation>In die Pipe wurde mehr geschrieben, als hineinpasst.</translation>
    </message>
    <message>
        <source>Nothing waits on that port at the other end; start &quot;pipe --open&quot; there first.</source>
        <translation>Am anderen Ende wartet nichts auf diesem Port; starte dort zuerst „pipe --open“.</translation>
    </message>
    <message>
        <source>The other end closed the pipe before it had everything.</source>
        <translation>Das andere Ende hat die Pipe geschlossen, bevor alles angekommen war.</translation>
    </message>
    <message>
        <source>The sender stopped before the end, so the data is incomplete.</source>
        <translation>Der Sender hat vorzeitig aufgehört, die Daten sind daher unvollständig.</translation>
    </message>
    <message>
        <source>The pipe was closed here before its end.</source>
        <translation>Die Pipe wurde hier vorzeitig geschlossen.</translation>
    </message>
    <message>
        <source>There is no call whose other end could be pinged.</source>
        <translation>Es gibt keinen Anruf, dessen anderes Ende sich anpingen ließe.</translation>
    </message>
    <message>
        <source>That name has no %1 record.</source>
        <translation>Dieser Name hat keinen %1-Eintrag.</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short; try another copy.</source>
        <translation>Dieses Backup ist beschädigt oder unvollständig; versuch es mit einer anderen Kopie.</translation>
    </message>
    <message>
        <source>A backup needs a passphrase.</source>
        <translation>Ein Backup braucht eine Passphrase.</translation>
    </message>
    <message>
        <source>This backup is empty; try another copy.</source>
        <translation>Dieses Backup ist leer; versuch es mit einer anderen Kopie.</translation>
    </message>
    <message>
        <source>This is not a Sotto backup.</source>
        <translation>Das ist kein Sotto-Backup.</translation>
    </message>
    <message>
        <source>This backup is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>Dieses Backup stammt aus einer neueren Sotto-Version; aktualisiere Sotto, um es zu nutzen.</translation>
    </message>
    <message>
        <source>There is too little free memory to use a passphrase.</source>
        <translation>Für eine Passphrase ist zu wenig Arbeitsspeicher frei.</translation>
    </message>
    <message>
        <source>That is not this backup&apos;s passphrase.</source>
        <translation>Das ist nicht die Passphrase dieses Backups.</translation>
    </message>
    <message>
        <source>The profile %1 is locked by another program.</source>
        <translation>Das Profil %1 ist von einem anderen Programm gesperrt.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be saved because the disk is full.</source>
        <translation>Das Profil %1 kann nicht gespeichert werden, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be used: %2.</source>
        <translation>Das Profil %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The file %1 has more than %2 bytes, which is too much for its kind.</source>
        <translation>Die Datei %1 hat mehr als %2 Bytes, zu viel für eine Datei dieser Art.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: %2.</source>
        <translation>Die Datei %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The file %1 cannot be written: %2.</source>
        <translation>Die Datei %1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>Das Profil %1 stammt aus einer neueren Sotto-Version; aktualisiere Sotto, um es zu nutzen.</translation>
    </message>
    <message>
        <source>A profile cannot be made in %1: %2.</source>
        <translation>In %1 kann kein Profil erstellt werden: %2.</translation>
    </message>
    <message>
        <source>The profile %1 needs its passphrase.</source>
        <translation>Das Profil %1 braucht seine Passphrase.</translation>
    </message>
    <message>
        <source>That is not this profile&apos;s passphrase.</source>
        <translation>Das ist nicht die Passphrase dieses Profils.</translation>
    </message>
    <message>
        <source>This profile is not stored, so it cannot have a passphrase.</source>
        <translation>Dieses Profil wird nicht gespeichert und kann daher keine Passphrase haben.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile and would be locked out of it; close it first.</source>
        <translation>Sotto läuft mit diesem Profil und würde daraus ausgesperrt; beende es zuerst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address and port like 192.0.2.1:4000 or [::1]:4000.</source>
        <translation>„%1“ ist keine Adresse mit Port wie 192.0.2.1:4000 oder [::1]:4000.</translation>
    </message>
    <message>
        <source>The port in &quot;%1&quot; is not a number from 0 to 65535.</source>
        <translation>Der Port in „%1“ ist keine Zahl von 0 bis 65535.</translation>
    </message>
    <message>
        <source>The other phone was found, but not by enough ways with no relay in common; both ends need a relay for each share.</source>
        <translation>Das andere Telefon wurde gefunden, aber nicht über genug Wege ohne gemeinsames Relay; beide Seiten brauchen für jeden Anteil ein Relay.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so nothing was sent to the other phone. Hiding takes one relay of yours that is running, and for each further hop another on a different network.</source>
        <translation>Deine Adresse ließ sich nicht verbergen, daher wurde nichts an das andere Telefon gesendet. Dazu muss eines deiner Relays laufen, und für jede weitere Station ein anderes in einem anderen Netz.</translation>
    </message>
    <message>
        <source>A circuit has at most 3 hops.</source>
        <translation>Eine Kette hat höchstens 3 Stationen.</translation>
    </message>
    <message>
        <source>A packet is split into at most 3 shares.</source>
        <translation>Ein Paket wird in höchstens 3 Anteile zerlegt.</translation>
    </message>
    <message>
        <source>A call can be hidden or split, but not both.</source>
        <translation>Ein Anruf kann verborgen oder aufgeteilt werden, aber nicht beides.</translation>
    </message>
    <message>
        <source>A relay cannot hide its address.</source>
        <translation>Ein Relay kann seine Adresse nicht verbergen.</translation>
    </message>
    <message>
        <source>A node that hides its address shows it to nobody but its first relay, so it cannot use beacons, port mapping, STUN, the rendezvous, reply codes, a public address or a QUIC port, or relay for contacts.</source>
        <translation>Ein Knoten, der seine Adresse verbirgt, zeigt sie nur seinem ersten Relay. Er kann daher weder Suchsignale, Portfreigabe, STUN, Treffpunkt, Antwortcodes, eine öffentliche Adresse oder einen QUIC-Port nutzen noch für Kontakte weiterleiten.</translation>
    </message>
    <message>
        <source>A node that uses UDP or TCP alone cannot have a QUIC port.</source>
        <translation>Ein Knoten, der nur UDP oder nur TCP nutzt, kann keinen QUIC-Port haben.</translation>
    </message>
    <message>
        <source>This build of Sotto has no QUIC.</source>
        <translation>Diese Ausgabe von Sotto hat kein QUIC.</translation>
    </message>
    <message>
        <source>QUIC needs a port of its own, and %1 is the node&apos;s.</source>
        <translation>QUIC braucht einen eigenen Port, und %1 gehört dem Knoten.</translation>
    </message>
    <message>
        <source>Sotto is not allowed to listen on port %1; ports below 1024 need a privilege.</source>
        <translation>Sotto darf nicht auf Port %1 lauschen; Ports unter 1024 brauchen ein Sonderrecht.</translation>
    </message>
    <message>
        <source>There is no encoding named &quot;%1&quot;; one such name is windows-1252.</source>
        <translation>Es gibt keine Kodierung namens „%1“; ein gültiger Name ist windows-1252.</translation>
    </message>
    <message>
        <source>Line %1 is not text in the encoding %2.</source>
        <translation>Zeile %1 ist kein Text in der Kodierung %2.</translation>
    </message>
    <message>
        <source>The backup %1 holds what this profile lacks, so it was not replaced; restore it first, or choose another name.</source>
        <translation>Das Backup %1 enthält etwas, das diesem Profil fehlt, und wurde nicht ersetzt; stelle es zuerst wieder her oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>A circuit has from 1 to 3 hops.</source>
        <translation>Eine Relay-Kette hat 1 bis 3 Stationen.</translation>
    </message>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>Du kannst höchstens 32 Relays haben.</translation>
    </message>
    <message>
        <source>This profile hides its address. %1</source>
        <translation>Dieses Profil verbirgt seine Adresse. %1</translation>
    </message>
    <message>
        <source>The file %1 exists and is no report of this kind, so it was not replaced; choose another name.</source>
        <translation>Die Datei %1 ist kein solcher Bericht und wurde nicht ersetzt; wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, which keeps the passphrase the same: &quot;iconv -f windows-1252 -t UTF-8&quot; converts a file that an earlier Sotto took, or &quot;-f UTF-16LE&quot; or &quot;-f UTF-16BE&quot; if it has two bytes for each letter.</source>
        <translation>%2 Speichere %1 als UTF-8; die Passphrase bleibt dabei gleich: &quot;iconv -f windows-1252 -t UTF-8&quot; wandelt eine Datei um, die ein früheres Sotto angenommen hat, oder &quot;-f UTF-16LE&quot; bzw. &quot;-f UTF-16BE&quot; bei zwei Bytes je Buchstabe.</translation>
    </message>
    <message>
        <source>No vCard was found. %1</source>
        <translation>Es wurde keine vCard gefunden. %1</translation>
    </message>
    <message>
        <source>Its link names a contact who has not signed it, so it replaces nothing.</source>
        <translation>Ihr Link nennt einen Kontakt, der ihn nicht signiert hat, und ersetzt daher nichts.</translation>
    </message>
    <message>
        <source>The file %1 holds something other than an export of these contacts, so it was not replaced; choose another name.</source>
        <translation>Die Datei %1 enthält etwas anderes als einen Export dieser Kontakte und wurde nicht ersetzt; wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>A relay or router dropped their voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>Ein Relay oder Router hat die Stimme deines Gegenübers verworfen, andere Pakete aber durchgelassen, daher fehlen %1 % davon; Sotto meidet diesen Weg, wenn es einen anderen gibt.</translation>
    </message>
    <message>
        <source>A relay or router dropped your voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>Ein Relay oder Router hat deine Stimme verworfen, andere Pakete aber durchgelassen, daher fehlen %1 % davon; Sotto meidet diesen Weg, wenn es einen anderen gibt.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which their voice did not reach you; check the network at both ends, and call again.</source>
        <translation>Die Verbindung brach ab, nachdem dich %1 s lang keine Stimme erreicht hatte; prüft das Netz auf beiden Seiten und ruf erneut an.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which your voice did not reach them; check the network at both ends, and call again.</source>
        <translation>Die Verbindung brach ab, nachdem deine Stimme %1 s lang nicht angekommen war; prüft das Netz auf beiden Seiten und ruf erneut an.</translation>
    </message>
    <message>
        <source>Their voice has not reached you for %1 s: the network is down or blocks it, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>Seit %1 s erreicht dich keine Stimme: Das Netz ist ausgefallen oder blockiert sie, oder der andere Computer hängt; prüfe deine Verbindung und warte kurz.</translation>
    </message>
    <message>
        <source>Your voice has not reached them for %1 s, though theirs reaches you: a router, firewall or relay drops it; wait a moment, or try another network.</source>
        <translation>Deine Stimme kommt seit %1 s nicht an, obwohl du dein Gegenüber hörst: Ein Router, eine Firewall oder ein Relay verwirft sie; warte kurz oder versuche ein anderes Netz.</translation>
    </message>
    <message>
        <source>For %1 s their voice did not reach you at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>%1 s lang hat dich gar keine Stimme erreicht: Der Weg zwischen euch war unterbrochen oder hat sie verworfen, oder ein Computer hing.</translation>
    </message>
    <message>
        <source>For %1 s your voice did not reach them at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>%1 s lang kam deine Stimme gar nicht an: Der Weg zwischen euch war unterbrochen oder hat sie verworfen, oder ein Computer hing.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no recording of Sotto&apos;s, so it was not replaced; choose another name.</source>
        <translation>Die Datei %1 ist keine Aufnahme von Sotto und wurde nicht ersetzt; wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The earlier recording is kept as %1.</source>
        <translation>Die frühere Aufnahme bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The profile %1 is damaged.</source>
        <translation>Das Profil %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The file %1 is not a Sotto profile.</source>
        <translation>Die Datei %1 ist kein Sotto-Profil.</translation>
    </message>
    <message>
        <source>The profile %1 is empty.</source>
        <translation>Das Profil %1 ist leer.</translation>
    </message>
    <message>
        <source>There is too little free memory to read the file %1.</source>
        <translation>Es ist zu wenig Speicher frei, um die Datei %1 zu lesen.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, or name its encoding (on the command line, with --encoding NAME).</source>
        <translation>%2 Speichere %1 als UTF-8 oder gib die Kodierung an (in der Befehlszeile mit --encoding NAME).</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8.</source>
        <translation>%2 Speichere %1 als UTF-8.</translation>
    </message>
    <message>
        <source>The file %1 cannot be kept under another name in its folder: %2.</source>
        <translation>Die Datei %1 lässt sich in ihrem Ordner nicht unter anderem Namen aufbewahren: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is gone.</source>
        <translation>Das Profil %1 ist verschwunden.</translation>
    </message>
    <message>
        <source>%1 Sotto has a last good copy, which &quot;sotto-cli restore --last-good&quot; puts in its place.</source>
        <translation>%1 Sotto hat eine letzte intakte Kopie, die „sotto-cli restore --last-good“ an seine Stelle setzt.</translation>
    </message>
    <message>
        <source>%1 Move its folder away, then restore a backup or start afresh.</source>
        <translation>%1 Verschiebe seinen Ordner und stelle dann ein Backup wieder her oder fang neu an.</translation>
    </message>
    <message>
        <source>There is no profile in %1.</source>
        <translation>In %1 gibt es kein Profil.</translation>
    </message>
    <message>
        <source>The profile is whole, so it was not replaced.</source>
        <translation>Das Profil ist intakt und wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile; close it first.</source>
        <translation>Sotto läuft mit diesem Profil; schließe es zuerst.</translation>
    </message>
    <message>
        <source>The profile has been given a new passphrase; start Sotto again.</source>
        <translation>Das Profil hat eine neue Passphrase bekommen; starte Sotto neu.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, and would not obey new privacy settings; close it first.</source>
        <translation>Sotto läuft mit diesem Profil und würde neue Privatsphäre-Einstellungen nicht befolgen; schließe es zuerst.</translation>
    </message>
    <message>
        <source>Its %1 is not text in the encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>Ihr Feld %1 ist kein Text in der Kodierung %2; nenne die richtige (auf der Kommandozeile mit --encoding NAME).</translation>
    </message>
    <message>
        <source>Its %1 is in the unknown encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>Ihr Feld %1 hat die unbekannte Kodierung %2; nenne die richtige (auf der Kommandozeile mit --encoding NAME).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not connected, so this call uses &quot;%2&quot;.</source>
        <translation>„%1“ ist nicht angeschlossen, daher nutzt dieser Anruf „%2“.</translation>
    </message>
    <message>
        <source>This computer&apos;s sound server (PipeWire or PulseAudio) does not answer; restart it, or log out and in again.</source>
        <translation>Der Soundserver dieses Computers (PipeWire oder PulseAudio) antwortet nicht; starte ihn neu oder melde dich ab und wieder an.</translation>
    </message>
    <message>
        <source>Their microphone is disconnected, so you cannot hear them.</source>
        <translation>Das Mikrofon der Gegenseite ist getrennt, deshalb hörst du sie nicht.</translation>
    </message>
    <message>
        <source>Their speaker is disconnected, so they cannot hear you.</source>
        <translation>Der Lautsprecher der Gegenseite ist getrennt, deshalb hört sie dich nicht.</translation>
    </message>
    <message>
        <source>Their headset or sound device is disconnected, so you cannot hear each other.</source>
        <translation>Das Headset oder Audiogerät der Gegenseite ist getrennt, deshalb hört ihr einander nicht.</translation>
    </message>
    <message>
        <source>Their sound is connected again.</source>
        <translation>Der Ton der Gegenseite ist wieder verbunden.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has gone; you will be heard again when it returns.</source>
        <translation>Das Mikrofon „%1“ ist weg; du bist wieder zu hören, sobald es zurück ist.</translation>
    </message>
    <message>
        <source>%1 You cannot be heard; check the system&apos;s sound and privacy settings.</source>
        <translation>%1 Du bist nicht zu hören; prüfe die Ton- und Datenschutzeinstellungen des Systems.</translation>
    </message>
    <message>
        <source>The other phone seems to be off. Sotto goes on trying.</source>
        <translation>Das andere Telefon scheint aus zu sein. Sotto versucht es weiter.</translation>
    </message>
    <message>
        <source>The other phone is on, but no connection has come about yet. Sotto goes on trying.</source>
        <translation>Das andere Telefon ist an, aber noch kam keine Verbindung zustande. Sotto versucht es weiter.</translation>
    </message>
    <message>
        <source>You are offline: nothing on the internet answers this computer. Check your network, or sign in to it.</source>
        <translation>Du bist offline: Nichts im Internet antwortet diesem Computer. Prüfe dein Netzwerk oder melde dich dort an.</translation>
    </message>
    <message>
        <source>This is still being tried.</source>
        <translation>Das wird noch versucht.</translation>
    </message>
    <message>
        <source>The router forwards a port to this computer.</source>
        <translation>Der Router leitet einen Port an diesen Computer weiter.</translation>
    </message>
    <message>
        <source>The router forwards no port. Most calls get through without one.</source>
        <translation>Der Router leitet keinen Port weiter. Die meisten Anrufe kommen auch so durch.</translation>
    </message>
    <message>
        <source>The router forwards a port, but another router stands in front of it.</source>
        <translation>Der Router leitet einen Port weiter, aber vor ihm steht ein weiterer Router.</translation>
    </message>
    <message>
        <source>This computer has a public address of its own.</source>
        <translation>Dieser Computer hat eine eigene öffentliche Adresse.</translation>
    </message>
    <message>
        <source>The router shows everyone the same port, so calls can get through it.</source>
        <translation>Der Router zeigt allen denselben Port, also können Anrufe durchkommen.</translation>
    </message>
    <message>
        <source>Too few have seen this computer from outside to tell.</source>
        <translation>Zu wenige haben diesen Computer von außen gesehen, um das zu sagen.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name: the rendezvous is off or out of reach, no relay answered, and neither did the contact whose name it is.</source>
        <translation>Niemand konnte nach diesem Namen gefragt werden: Der Treffpunkt ist aus oder nicht erreichbar, und weder ein Relay noch der Kontakt mit diesem Namen hat geantwortet.</translation>
    </message>
    <message>
        <source>That person has published nothing that could be found; their phone may have been off for long, or its clock be wrong.</source>
        <translation>Diese Person hat nichts Auffindbares veröffentlicht; ihr Telefon war vielleicht lange aus, oder seine Uhr geht falsch.</translation>
    </message>
    <message>
        <source>No public record named %1 was found; it may be private, or to be had only while its owner&apos;s computer is on.</source>
        <translation>Kein öffentlicher Eintrag namens %1 wurde gefunden; er ist vielleicht privat oder nur zu haben, solange der Computer seines Besitzers an ist.</translation>
    </message>
    <message>
        <source>The other phone seems to be on, but your two networks let no call through.</source>
        <translation>Das andere Telefon scheint an zu sein, aber eure beiden Netzwerke lassen keinen Anruf durch.</translation>
    </message>
    <message>
        <source>The other phone seems to be off, or Sotto is not open on it.</source>
        <translation>Das andere Telefon scheint aus zu sein, oder Sotto ist dort nicht geöffnet.</translation>
    </message>
    <message>
        <source>The other phone did not answer: it may be off, or on another network.</source>
        <translation>Das andere Telefon hat nicht geantwortet: Es ist vielleicht aus oder in einem anderen Netzwerk.</translation>
    </message>
    <message>
        <source>The other phone could not be looked for, since nothing answers this computer.</source>
        <translation>Das andere Telefon konnte nicht gesucht werden, weil nichts diesem Computer antwortet.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so the call was not made.</source>
        <translation>Deine Adresse konnte nicht verborgen werden, deshalb wurde nicht angerufen.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name just now.</source>
        <translation>Gerade konnte niemand nach diesem Namen gefragt werden.</translation>
    </message>
    <message>
        <source>This computer&apos;s date or time seems to be wrong by about %1 h.</source>
        <translation>Datum oder Uhrzeit dieses Computers scheinen um etwa %1 h falsch zu sein.</translation>
    </message>
    <message>
        <source>You can hear them, but they cannot hear you.</source>
        <translation>Du hörst die andere Seite, aber sie hört dich nicht.</translation>
    </message>
    <message>
        <source>Their voice is not getting through to you.</source>
        <translation>Die Stimme der anderen Seite kommt nicht bei dir an.</translation>
    </message>
    <message>
        <source>The call was answered, but they could not hear you.</source>
        <translation>Der Anruf wurde angenommen, aber du warst nicht zu hören.</translation>
    </message>
    <message>
        <source>The call was answered, but their voice did not get through.</source>
        <translation>Der Anruf wurde angenommen, aber die Stimme der anderen Seite kam nicht an.</translation>
    </message>
    <message>
        <source>This link is not a person&apos;s invitation.</source>
        <translation>Dieser Link ist keine Einladung einer Person.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or an ID.</source>
        <translation>Der Name eines Kontakts darf kein Link und keine ID sein.</translation>
    </message>
    <message>
        <source>%1 is not a person, so there is no %2 to find there.</source>
        <translation>%1 ist keine Person, also gibt es dort kein %2.</translation>
    </message>
    <message>
        <source>That ID is cut short, mistyped or not one of Sotto&apos;s.</source>
        <translation>Diese ID ist abgeschnitten, vertippt oder nicht von Sotto.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so calls may fail on some networks.</source>
        <translation>Ein anderes Programm belegt TCP-Port %1, daher können Anrufe in manchen Netzwerken scheitern.</translation>
    </message>
    <message>
        <source>Spoken invitations need the public meeting place, which is off.</source>
        <translation>Gesprochene Einladungen brauchen den öffentlichen Treffpunkt, und der ist aus.</translation>
    </message>
    <message>
        <source>That picture has more than 250 megapixels.</source>
        <translation>Dieses Bild hat mehr als 250 Megapixel.</translation>
    </message>
    <message>
        <source>That file was not found.</source>
        <translation>Diese Datei wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>That file could not be read as a JPEG or PNG picture.</source>
        <translation>Diese Datei ließ sich nicht als JPEG- oder PNG-Bild lesen.</translation>
    </message>
    <message>
        <source>This build of Sotto cannot make photos.</source>
        <translation>Diese Ausgabe von Sotto kann keine Fotos erstellen.</translation>
    </message>
    <message>
        <source>The other phone has been found.</source>
        <translation>Das andere Telefon wurde gefunden.</translation>
    </message>
    <message>
        <source>The other phone is on, but your two networks let no call through. Try another network, or have one of you ask the router to let calls in.</source>
        <translation>Das andere Telefon ist an, aber eure beiden Netzwerke lassen keinen Anruf durch. Versuche ein anderes Netzwerk, oder einer von euch bittet den Router, Anrufe hereinzulassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word of an invitation; ask them to spell it.</source>
        <translation>„%1“ ist kein Wort einer Einladung; lass es dir buchstabieren.</translation>
    </message>
    <message>
        <source>An invitation has eight words, and this has %1.</source>
        <translation>Eine Einladung hat acht Wörter, hier sind es %1.</translation>
    </message>
    <message>
        <source>No invitation has these words; check them and their order, or ask for new ones.</source>
        <translation>Keine Einladung hat diese Wörter; prüfe sie und ihre Reihenfolge, oder bitte um neue.</translation>
    </message>
    <message>
        <source>These words are more than a day old; ask for new ones.</source>
        <translation>Diese Wörter sind älter als ein Tag; bitte um neue.</translation>
    </message>
    <message>
        <source>The invitation could not be left at the meeting place; try again, or send the link.</source>
        <translation>Die Einladung konnte nicht am Treffpunkt hinterlegt werden; versuche es erneut oder sende den Link.</translation>
    </message>
    <message>
        <source>A spoken invitation needs the rendezvous, which is off.</source>
        <translation>Eine gesprochene Einladung braucht den Treffpunkt, und der ist aus.</translation>
    </message>
    <message>
        <source>A spoken invitation would show your address, which is hidden; use a link instead.</source>
        <translation>Eine gesprochene Einladung würde deine verborgene Adresse zeigen; nimm stattdessen einen Link.</translation>
    </message>
    <message>
        <source>A photo can have at most 24 kB.</source>
        <translation>Ein Foto darf höchstens 24 kB groß sein.</translation>
    </message>
    <message>
        <source>The public meeting place is turned off.</source>
        <translation>Der öffentliche Treffpunkt ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s first addresses were looked up.</source>
        <translation>Die ersten Adressen des Treffpunkts wurden gefunden.</translation>
    </message>
    <message>
        <source>None of the meeting place&apos;s first addresses could be looked up. Check that this computer is on the internet.</source>
        <translation>Keine der ersten Adressen des Treffpunkts wurde gefunden. Prüfe, ob dieser Computer im Internet ist.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s names lead into a private network. You may have to sign in to this network first.</source>
        <translation>Die Namen des Treffpunkts führen in ein privates Netzwerk. Vielleicht musst du dich erst in diesem Netzwerk anmelden.</translation>
    </message>
    <message>
        <source>The meeting place answers, and this phone listens for calls there.</source>
        <translation>Der Treffpunkt antwortet, und dieses Telefon wartet dort auf Anrufe.</translation>
    </message>
    <message>
        <source>No way into the meeting place is known.</source>
        <translation>Es ist kein Weg zum Treffpunkt bekannt.</translation>
    </message>
    <message>
        <source>Nothing at the meeting place answers. This network may block UDP, or want you to sign in.</source>
        <translation>Am Treffpunkt antwortet nichts. Dieses Netzwerk sperrt vielleicht UDP oder verlangt eine Anmeldung.</translation>
    </message>
    <message>
        <source>The meeting place answers, but takes no notes.</source>
        <translation>Der Treffpunkt antwortet, nimmt aber keine Notizen an.</translation>
    </message>
    <message>
        <source>The router is not asked to let calls in.</source>
        <translation>Der Router wird nicht gebeten, Anrufe hereinzulassen.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, but the forwarded port lets calls in.</source>
        <translation>Der Router zeigt jedem Computer einen anderen Port, aber der weitergeleitete Port lässt Anrufe herein.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, so calls get through only if the other person&apos;s router lets them in.</source>
        <translation>Der Router zeigt jedem Computer einen anderen Port, daher kommen Anrufe nur durch, wenn der Router der anderen Person sie hereinlässt.</translation>
    </message>
    <message>
        <source>There is nothing to send: the text is empty.</source>
        <translation>Es gibt nichts zu senden: Der Text ist leer.</translation>
    </message>
    <message>
        <source>A text has at most 4,000 characters, and this one has %1.</source>
        <translation>Ein Text hat höchstens 4.000 Zeichen, und dieser hat %1.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8.</source>
        <translation>Der Text ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>There is nothing to send: the recording is empty.</source>
        <translation>Es gibt nichts zu senden: Die Aufnahme ist leer.</translation>
    </message>
    <message>
        <source>A voice message lasts at most three minutes.</source>
        <translation>Eine Sprachnachricht dauert höchstens drei Minuten.</translation>
    </message>
    <message>
        <source>200 messages wait for this person already. Delete some, or wait until they have arrived.</source>
        <translation>Für diese Person warten schon 200 Nachrichten. Lösche einige oder warte, bis sie angekommen sind.</translation>
    </message>
    <message>
        <source>There is no room for more messages. Delete some old ones first.</source>
        <translation>Für weitere Nachrichten ist kein Platz. Lösche zuerst einige alte.</translation>
    </message>
    <message>
        <source>There is no such message.</source>
        <translation>Diese Nachricht gibt es nicht.</translation>
    </message>
    <message>
        <source>That message has not arrived yet.</source>
        <translation>Diese Nachricht ist noch nicht angekommen.</translation>
    </message>
    <message>
        <source>The file %1 exists, so it was not replaced; choose another name.</source>
        <translation>Die Datei %1 gibt es schon, darum wurde sie nicht ersetzt; wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>This person was removed from your contacts.</source>
        <translation>Diese Person wurde aus deinen Kontakten entfernt.</translation>
    </message>
    <message>
        <source>You have blocked this person.</source>
        <translation>Du hast diese Person blockiert.</translation>
    </message>
    <message>
        <source>This person has given up that identity.</source>
        <translation>Diese Person hat diese Identität aufgegeben.</translation>
    </message>
    <message>
        <source>Their Sotto has no room for more messages.</source>
        <translation>Das Sotto dieser Person hat keinen Platz für weitere Nachrichten.</translation>
    </message>
    <message>
        <source>They have not added you as a contact yet.</source>
        <translation>Diese Person hat dich noch nicht als Kontakt hinzugefügt.</translation>
    </message>
    <message>
        <source>Their Sotto takes no messages. It may need an update.</source>
        <translation>Das Sotto dieser Person nimmt keine Nachrichten an. Vielleicht braucht es ein Update.</translation>
    </message>
    <message>
        <source>It did not ring: the call did not get through to your computer.</source>
        <translation>Es hat nicht geklingelt: Dein Computer war nicht erreichbar.</translation>
    </message>
    <message>
        <source>Voice messages can be recorded and played once the call is over.</source>
        <translation>Sprachnachrichten lassen sich nach dem Anruf aufnehmen und abspielen.</translation>
    </message>
    <message>
        <source>There is no speaker to play it on. Check the sound settings.</source>
        <translation>Es gibt keinen Lautsprecher zum Abspielen. Prüfe die Toneinstellungen.</translation>
    </message>
    <message>
        <source>Nothing was recorded. Check the microphone in the sound settings.</source>
        <translation>Es wurde nichts aufgenommen. Prüfe das Mikrofon in den Toneinstellungen.</translation>
    </message>
    <message>
        <source>It was to be sent with your address hidden, and the Sotto that runs now does not hide it.</source>
        <translation>Sie sollte mit verborgener Adresse gesendet werden, und das jetzt laufende Sotto verbirgt sie nicht.</translation>
    </message>
    <message>
        <source>Sotto has stopped sending it. It may have been left for them before that, and may still arrive.</source>
        <translation>Sotto sendet sie nicht mehr. Sie wurde vielleicht vorher hinterlegt und kann noch ankommen.</translation>
    </message>
    <message>
        <source>The sender is no longer sending it.</source>
        <translation>Der Absender sendet sie nicht mehr.</translation>
    </message>
    <message>
        <source>It was a group call.</source>
        <translation>Es war ein Gruppenanruf.</translation>
    </message>
    <message>
        <source>A call has at most eight people.</source>
        <translation>Ein Anruf hat höchstens acht Personen.</translation>
    </message>
    <message>
        <source>Their Sotto has no group calls. It needs an update.</source>
        <translation>Das Sotto dieser Person hat keine Gruppenanrufe. Es braucht ein Update.</translation>
    </message>
    <message>
        <source>The Sotto of %1 has no group calls. It needs an update.</source>
        <translation>Das Sotto von %1 hat keine Gruppenanrufe. Es braucht ein Update.</translation>
    </message>
    <message>
        <source>They are in the call already, or are being rung.</source>
        <translation>Diese Person ist schon im Anruf oder wird gerade angerufen.</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>%1 wurde nicht hinzugefügt. %2</translation>
    </message>
    <message>
        <source>That can be done once the call has been answered.</source>
        <translation>Das geht, sobald der Anruf angenommen ist.</translation>
    </message>
    <message>
        <source>A hidden call cannot be merged with another.</source>
        <translation>Ein verborgener Anruf lässt sich nicht mit einem anderen zusammenführen.</translation>
    </message>
    <message>
        <source>The call has been merged with your other call.</source>
        <translation>Der Anruf wurde mit deinem anderen Anruf zusammengeführt.</translation>
    </message>
    <message>
        <source>You have handed the call on.</source>
        <translation>Du hast den Anruf weitergegeben.</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>Alle anderen sind gegangen.</translation>
    </message>
    <message>
        <source>You were removed from the call.</source>
        <translation>Du wurdest aus dem Anruf entfernt.</translation>
    </message>
    <message>
        <source>Only the one who brought them, or who started the call, can remove them.</source>
        <translation>Nur wer die Person dazugeholt oder den Anruf begonnen hat, kann sie entfernen.</translation>
    </message>
    <message>
        <source>That call is over, or does not let you back in.</source>
        <translation>Dieser Anruf ist vorbei oder lässt dich nicht wieder hinein.</translation>
    </message>
    <message>
        <source>Sotto goes on passing the call between the others, without hearing it. Keep it open until they have finished.</source>
        <translation>Sotto reicht den Anruf zwischen den anderen weiter, ohne ihn zu hören. Lass es offen, bis sie fertig sind.</translation>
    </message>
    <message>
        <source>A group needs a name that no contact has.</source>
        <translation>Eine Gruppe braucht einen Namen, den kein Kontakt hat.</translation>
    </message>
    <message>
        <source>A group has two to seven of your contacts.</source>
        <translation>Eine Gruppe hat zwei bis sieben deiner Kontakte.</translation>
    </message>
    <message>
        <source>You can save at most 200 groups.</source>
        <translation>Du kannst höchstens 200 Gruppen speichern.</translation>
    </message>
    <message>
        <source>You have no group named %1.</source>
        <translation>Du hast keine Gruppe namens %1.</translation>
    </message>
    <message>
        <source>The call was taken on another of your computers.</source>
        <translation>Der Anruf wurde an einem deiner anderen Computer angenommen.</translation>
    </message>
    <message>
        <source>The call has moved to another of your computers.</source>
        <translation>Der Anruf läuft jetzt auf einem deiner anderen Computer.</translation>
    </message>
    <message>
        <source>None of your other computers has a call that can be moved.</source>
        <translation>Auf keinem deiner anderen Computer läuft ein Anruf, der sich holen lässt.</translation>
    </message>
    <message>
        <source>The call could not be moved here.</source>
        <translation>Der Anruf ließ sich nicht hierher holen.</translation>
    </message>
    <message>
        <source>That computer has been removed by its owner, so the call was ended.</source>
        <translation>Dieser Computer wurde von seinem Besitzer entfernt, darum wurde der Anruf beendet.</translation>
    </message>
    <message>
        <source>This computer is no longer one of yours, so it can neither call nor be called; link it again, or enter your recovery code.</source>
        <translation>Dieser Computer gehört nicht mehr zu deinen und kann weder anrufen noch angerufen werden; verknüpfe ihn erneut oder gib deinen Wiederherstellungscode ein.</translation>
    </message>
    <message>
        <source>This computer has not yet found the one that it is to join; keep both on, and let both be reached from other networks.</source>
        <translation>Dieser Computer hat den anderen noch nicht gefunden; lass beide eingeschaltet und aus anderen Netzen erreichbar.</translation>
    </message>
    <message>
        <source>Only your main computer can do that; to make this one the main computer, enter your recovery code.</source>
        <translation>Das kann nur dein Hauptcomputer; gib deinen Wiederherstellungscode ein, um diesen dazu zu machen.</translation>
    </message>
    <message>
        <source>You can have five computers; remove one first.</source>
        <translation>Du kannst fünf Computer haben; entferne zuerst einen.</translation>
    </message>
    <message>
        <source>None of your computers is called %1.</source>
        <translation>Keiner deiner Computer heißt %1.</translation>
    </message>
    <message>
        <source>A computer cannot remove itself; choose one of the others.</source>
        <translation>Ein Computer kann sich nicht selbst entfernen; wähle einen der anderen.</translation>
    </message>
    <message>
        <source>Computers cannot be linked while your address is hidden.</source>
        <translation>Solange deine Adresse verborgen ist, lassen sich keine Computer verknüpfen.</translation>
    </message>
    <message>
        <source>This computer is one of yours already.</source>
        <translation>Dieser Computer gehört schon zu deinen.</translation>
    </message>
    <message>
        <source>That is not a linking code, which has twelve letters and digits in three groups.</source>
        <translation>Das ist kein Verknüpfungscode; der hat zwölf Buchstaben und Ziffern in drei Gruppen.</translation>
    </message>
    <message>
        <source>The code was wrong, and can no longer be used; start again with a new one.</source>
        <translation>Der Code war falsch und gilt nicht mehr; beginne mit einem neuen.</translation>
    </message>
    <message>
        <source>Nobody entered the code in time; start again with a new one.</source>
        <translation>Niemand hat den Code rechtzeitig eingegeben; beginne mit einem neuen.</translation>
    </message>
    <message>
        <source>No computer is showing that code; check it, and that the two are on one network or can both be reached from outside.</source>
        <translation>Kein Computer zeigt diesen Code; prüfe ihn, und ob beide im selben Netz oder von außen erreichbar sind.</translation>
    </message>
    <message>
        <source>The words were not confirmed, so nothing was linked.</source>
        <translation>Die Wörter wurden nicht bestätigt, darum wurde nichts verknüpft.</translation>
    </message>
    <message>
        <source>The other computer stopped answering; start again with a new code.</source>
        <translation>Der andere Computer antwortet nicht mehr; beginne mit einem neuen Code.</translation>
    </message>
    <message>
        <source>The computer of %1 used to protect calls from quantum computers, and no longer does; ask them whether they have changed to an older Sotto.</source>
        <translation>Der Computer von %1 hat Anrufe bisher vor Quantencomputern geschützt und tut es nicht mehr; frag nach, ob dort ein älteres Sotto läuft.</translation>
    </message>
    <message>
        <source>Your computer %1 used to protect what it sends from quantum computers, and no longer does; update Sotto there, or link it again.</source>
        <translation>Dein Computer %1 hat seine Daten bisher vor Quantencomputern geschützt und tut es nicht mehr; aktualisiere Sotto dort oder verknüpfe ihn erneut.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Add %1 to your contacts</source>
        <translation>%1 zu deinen Kontakten hinzufügen</translation>
    </message>
    <message>
        <source>Contacts can always call you, and see when you are online.</source>
        <translation>Kontakte können dich immer anrufen und sehen, wann du online bist.</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Dein Name für die Person</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>This contact is shared, so others can look the new name up.</source>
        <translation>Dieser Kontakt ist geteilt, andere können den neuen Namen also nachschlagen.</translation>
    </message>
    <message>
        <source>Only you see this name.</source>
        <translation>Nur du siehst diesen Namen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>To call them again you will need their invitation. They can still call you with yours, unless you block them.</source>
        <translation>Um die Person wieder anzurufen, brauchst du ihre Einladung. Sie kann dich mit deiner weiterhin anrufen, außer du blockierst sie.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>%1 blockieren?</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>Kontakte importieren</translation>
    </message>
    <message>
        <source>From a vCard file. Each card that holds a Sotto invitation becomes a contact.</source>
        <translation>Aus einer vCard-Datei. Jede Karte mit einer Sotto-Einladung wird zum Kontakt.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>vCard files (*.vcf *.vcard)</source>
        <translation>vCard-Dateien (*.vcf *.vcard)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export contacts</source>
        <translation>Kontakte exportieren</translation>
    </message>
    <message>
        <source>As a vCard file. Whoever has it can call your contacts.</source>
        <translation>Als vCard-Datei. Wer sie hat, kann deine Kontakte anrufen.</translation>
    </message>
    <message>
        <source>Sotto contacts</source>
        <translation>Sotto-Kontakte</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Clear recent calls?</source>
        <translation>Anrufliste löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Replace your invitation?</source>
        <translation>Deine Einladung ersetzen?</translation>
    </message>
    <message>
        <source>The old one will no longer ring. Your contacts can still call you. Your recovery code changes too, so write the new one down.</source>
        <translation>Mit der alten klingelt es nicht mehr. Deine Kontakte können dich weiter anrufen. Auch dein Wiederherstellungscode ändert sich, schreib dir also den neuen auf.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>You have a new invitation.</source>
        <translation>Du hast eine neue Einladung.</translation>
    </message>
    <message>
        <source>Choose a passphrase.</source>
        <translation>Wähle eine Passphrase.</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>Die Passphrasen stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>Passphrase wählen</translation>
    </message>
    <message>
        <source>Sotto will ask for it at each start, and calls cannot ring until then. Nobody can reset it: if you forget it, only a backup or your recovery code helps.</source>
        <translation>Sotto fragt bei jedem Start danach, und bis dahin klingelt kein Anruf. Niemand kann sie zurücksetzen: Wenn du sie vergisst, hilft nur ein Backup oder dein Wiederherstellungscode.</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Neue Passphrase</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Set passphrase</source>
        <translation>Passphrase festlegen</translation>
    </message>
    <message>
        <source>Your passphrase is set.</source>
        <translation>Deine Passphrase ist festgelegt.</translation>
    </message>
    <message>
        <source>Current passphrase</source>
        <translation>Aktuelle Passphrase</translation>
    </message>
    <message>
        <source>Remove the passphrase?</source>
        <translation>Passphrase entfernen?</translation>
    </message>
    <message>
        <source>Anyone who can read this computer&apos;s files could then pose as you.</source>
        <translation>Wer die Dateien dieses Computers lesen kann, könnte sich dann als du ausgeben.</translation>
    </message>
    <message>
        <source>This gives away your identity, so it needs your passphrase.</source>
        <translation>Das gibt deine Identität preis und erfordert daher deine Passphrase.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Sotto backup %1</source>
        <translation>Sotto-Backup %1</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Backup erstellen</translation>
    </message>
    <message>
        <source>One encrypted file with your identities, contacts, records and calls. Keep it away from this computer. Nobody can reset its passphrase.</source>
        <translation>Eine verschlüsselte Datei mit deinen Identitäten, Kontakten, Einträgen und Anrufen. Bewahre sie getrennt von diesem Computer auf. Niemand kann ihre Passphrase zurücksetzen.</translation>
    </message>
    <message>
        <source>Passphrase for the backup</source>
        <translation>Passphrase für das Backup</translation>
    </message>
    <message>
        <source>Sotto backups (*.sotto)</source>
        <translation>Sotto-Backups (*.sotto)</translation>
    </message>
    <message>
        <source>Save backup</source>
        <translation>Backup speichern</translation>
    </message>
    <message>
        <source>Your backup is saved.</source>
        <translation>Dein Backup ist gespeichert.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Dein Wiederherstellungscode</translation>
    </message>
    <message>
        <source>It brings back this identity, so that your contacts can call you, but not your contacts or calls. Whoever has it can pose as you.</source>
        <translation>Er stellt diese Identität wieder her, damit deine Kontakte dich anrufen können, nicht aber deine Kontakte oder Anrufe. Wer ihn hat, kann sich als du ausgeben.</translation>
    </message>
    <message>
        <source>Write it down, and keep it safe</source>
        <translation>Schreib ihn auf und verwahre ihn sicher</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Backup wiederherstellen</translation>
    </message>
    <message>
        <source>The backup&apos;s passphrase</source>
        <translation>Passphrase des Backups</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Enter your recovery code</source>
        <translation>Wiederherstellungscode eingeben</translation>
    </message>
    <message>
        <source>This brings back your identity, but not your contacts or calls.</source>
        <translation>Das stellt deine Identität wieder her, nicht aber deine Kontakte oder Anrufe.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Wiederherstellungscode</translation>
    </message>
    <message>
        <source>Your identity is restored.</source>
        <translation>Deine Identität ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>This brings back your identity, contacts and calls. People whom you have removed here stay removed.</source>
        <translation>Das bringt deine Identität, Kontakte und Anrufe zurück. Wen du hier entfernt hast, bleibt entfernt.</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>weitere: %L1</translation>
    </message>
    <message>
        <source>The backup lets in %1. If you removed or blocked any of them after it was made, do that again.</source>
        <translation>Das Backup lässt %1 herein. Falls du jemanden davon später entfernt oder blockiert hast, tu das erneut.</translation>
    </message>
    <message>
        <source>Still removed: %1.</source>
        <translation>Weiterhin entfernt: %1.</translation>
    </message>
    <message>
        <source>Your invitation of that time rings here. If you replaced it later, replace it again under Settings, Privacy.</source>
        <translation>Deine damalige Einladung klingelt hier. Falls du sie später ersetzt hast, ersetze sie erneut unter Einstellungen, Privatsphäre.</translation>
    </message>
    <message>
        <source>Privacy settings, such as Hide my address, were not restored.</source>
        <translation>Privatsphäre-Einstellungen wie „Meine Adresse verbergen“ wurden nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>Who can call you now</source>
        <translation>Wer dich jetzt anrufen kann</translation>
    </message>
    <message>
        <source>Verify %1</source>
        <translation>%1 verifizieren</translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation>Als nicht verifiziert markieren</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Sie sind gleich</translation>
    </message>
    <message>
        <source>Compare these digits with theirs, in person. If they are the same, nobody stands between you. During a call, three words will do.</source>
        <translation>Vergleicht diese Ziffern persönlich. Sind sie gleich, steht niemand zwischen euch. Während eines Anrufs genügen drei Wörter.</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>Sicherheitsnummer</translation>
    </message>
    <message>
        <source>Ask them to press Verify too, and read the words to each other. If you know their voice and the words are the same, nobody stands between you.</source>
        <translation>Bitte die andere Person, auch auf Verifizieren zu drücken, und lest euch die Wörter vor. Kennst du die Stimme und sind die Wörter gleich, steht niemand zwischen euch.</translation>
    </message>
    <message>
        <source>The words of this call</source>
        <translation>Die Wörter dieses Anrufs</translation>
    </message>
    <message>
        <source>Your backup is restored.</source>
        <translation>Deine Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>If they differ, say nothing private, remove the contact, and get a new invitation in another way.</source>
        <translation>Sind sie verschieden, sag nichts Privates, entferne den Kontakt und besorge dir auf anderem Weg eine neue Einladung.</translation>
    </message>
    <message>
        <source>Their calls will not ring or be listed, their messages will not arrive, and they will not see you online.</source>
        <translation>Anrufe dieser Person klingeln nicht und werden nicht aufgeführt, ihre Nachrichten kommen nicht an, und sie sieht dich nicht online.</translation>
    </message>
    <message>
        <source>Only your main computer can show it. This one holds no more than its own key.</source>
        <translation>Nur dein Hauptcomputer kann ihn zeigen. Dieser hier hat nur seinen eigenen Schlüssel.</translation>
    </message>
    <message>
        <source>The computer that you used before</source>
        <translation>Dein bisheriger Computer</translation>
    </message>
    <message>
        <source>Replace it, and cut off any linked to it</source>
        <translation>Ersetzen und alle verknüpften trennen</translation>
    </message>
    <message>
        <source>Keep it, and ring on both</source>
        <translation>Behalten und auf beiden klingeln</translation>
    </message>
</context>
<context>
    <name>ReachCards</name>
    <message>
        <source>This network only</source>
        <translation>Nur dieses Netzwerk</translation>
    </message>
    <message>
        <source>Anyone, confirmed</source>
        <translation>Alle, bestätigt</translation>
    </message>
    <message>
        <source>A way in from the internet has been tried, and it works.</source>
        <translation>Ein Zugang aus dem Internet wurde getestet und funktioniert.</translation>
    </message>
    <message>
        <source>Passed on today: %1 of at most %2. Connections now: %L3.</source>
        <translation>Heute weitergeleitet: %1 von höchstens %2. Aktuelle Verbindungen: %L3.</translation>
    </message>
    <message>
        <source>Look for contacts on my network</source>
        <translation>Kontakte in meinem Netzwerk suchen</translation>
    </message>
    <message>
        <source>Others on it can tell that Sotto runs here, but not who you are.</source>
        <translation>Andere darin erkennen, dass Sotto hier läuft, aber nicht, wer du bist.</translation>
    </message>
    <message>
        <source>Ask my router to let calls in</source>
        <translation>Meinen Router bitten, Anrufe durchzulassen</translation>
    </message>
    <message>
        <source>The router lists an opening for Sotto until you quit.</source>
        <translation>Der Router führt eine Freigabe für Sotto, bis du es beendest.</translation>
    </message>
    <message>
        <source>Use a public meeting place</source>
        <translation>Öffentlichen Treffpunkt nutzen</translation>
    </message>
    <message>
        <source>Their owners see your address and whom you call, but cannot listen.</source>
        <translation>Ihre Betreiber sehen deine Adresse und wen du anrufst, können aber nicht mithören.</translation>
    </message>
    <message>
        <source>Pass on calls for my contacts</source>
        <translation>Anrufe für meine Kontakte weiterleiten</translation>
    </message>
    <message>
        <source>Uses up to 500 MB a day. You cannot listen; those they invite see your address.</source>
        <translation>Verbraucht bis zu 500 MB am Tag. Du kannst nicht mithören; wen sie einladen, der sieht deine Adresse.</translation>
    </message>
    <message numerus="yes">
        <source>Passing on %Ln connection(s) for contacts</source>
        <translation>
            <numerusform>Du leitest %Ln Verbindung für Kontakte weiter</numerusform>
            <numerusform>Du leitest %Ln Verbindungen für Kontakte weiter</numerusform>
        </translation>
    </message>
    <message>
        <source>For now, this works only for people on your own network.</source>
        <translation>Vorerst funktioniert das nur für Personen in deinem eigenen Netzwerk.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>Deine Adresse ist verborgen</translation>
    </message>
    <message>
        <source>You are offline</source>
        <translation>Du bist offline</translation>
    </message>
    <message>
        <source>Leaves sealed notes and your public names on the BitTorrent network. Strangers there see your address, and your provider sees BitTorrent traffic. No files are shared.</source>
        <translation>Hinterlegt versiegelte Notizen und deine öffentlichen Namen im BitTorrent-Netz. Fremde sehen dort deine Adresse, und dein Anbieter sieht BitTorrent-Verkehr. Es werden keine Dateien geteilt.</translation>
    </message>
    <message>
        <source>Anyone you invite</source>
        <translation>Alle, die du einlädst</translation>
    </message>
    <message>
        <source>Nobody can call you</source>
        <translation>Niemand kann anrufen</translation>
    </message>
    <message>
        <source>Your address is hidden, and too few helper computers answer, so no call can come or go. Add some under Advanced, or show your address again under Privacy.</source>
        <translation>Deine Adresse ist verborgen, und zu wenige Hilfscomputer antworten, also sind keine Anrufe möglich. Füge unter Erweitert welche hinzu, oder zeige deine Adresse unter Privatsphäre wieder.</translation>
    </message>
    <message>
        <source>Your address is hidden, and calls come only through your helper computers.</source>
        <translation>Deine Adresse ist verborgen, und Anrufe kommen nur über deine Hilfscomputer.</translation>
    </message>
    <message>
        <source>Calls from other homes should get through. Some mobile and office networks let none in.</source>
        <translation>Anrufe aus anderen Haushalten sollten durchkommen. Manche Mobil- und Büronetze lassen keine herein.</translation>
    </message>
    <message>
        <source>The public meeting place has not answered yet. If this lasts, you are offline or your network blocks it.</source>
        <translation>Der öffentliche Treffpunkt hat noch nicht geantwortet. Bleibt das so, bist du offline, oder dein Netzwerk sperrt ihn.</translation>
    </message>
    <message>
        <source>Sotto has no server, so nothing leads other networks to you yet. Use the public meeting place.</source>
        <translation>Sotto hat keinen Server, daher führt aus anderen Netzwerken noch nichts zu dir. Nutze den öffentlichen Treffpunkt.</translation>
    </message>
    <message>
        <source>Who can call you</source>
        <translation>Wer dich anrufen kann</translation>
    </message>
    <message>
        <source>Use the helper computers that came with Sotto</source>
        <translation>Die mitgelieferten Hilfscomputer nutzen</translation>
    </message>
    <message>
        <source>Ready for calls</source>
        <translation>Bereit für Anrufe</translation>
    </message>
    <message>
        <source>Who can call you: %1</source>
        <translation>Wer dich anrufen kann: %1</translation>
    </message>
    <message>
        <source>Your address is hidden, and nobody can call you until enough helper computers answer.</source>
        <translation>Deine Adresse ist verborgen, und niemand kann dich anrufen, bis genug Hilfscomputer antworten.</translation>
    </message>
</context>
<context>
    <name>ReportFacts</name>
    <message>
        <source>Mouth to ear</source>
        <translation>Mund zu Ohr</translation>
    </message>
    <message>
        <source>%1, here</source>
        <translation>%1, hier</translation>
    </message>
    <message>
        <source>%1, there</source>
        <translation>%1, dort</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Being tried</source>
        <translation>Wird getestet</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>them</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>relay %L1</source>
        <translation>Relay %L1</translation>
    </message>
    <message>
        <source>You to %1</source>
        <translation>Von dir zu %1</translation>
    </message>
    <message>
        <source>Relay %L1 to %2</source>
        <translation>Von Relay %L1 zu %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 at set-up</source>
        <translation>%1 beim Aufbau</translation>
    </message>
    <message>
        <source>As a relay or the other phone told it when this connection was made.</source>
        <translation>Laut einem Relay oder dem anderen Telefon beim Aufbau dieser Verbindung.</translation>
    </message>
    <message>
        <source>%1 kbit/s</source>
        <translation>%1 kbit/s</translation>
    </message>
    <message>
        <source>%1 ppm</source>
        <translation>%1 ppm</translation>
    </message>
    <message>
        <source>R %L1, MOS %L2</source>
        <translation>R %L1, MOS %L2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Packets that never came.</source>
        <translation>Pakete, die nie ankamen.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>Came after their time to be played.</source>
        <translation>Kamen zu spät für die Wiedergabe.</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Played from a copy.</source>
        <translation>Aus einer Kopie abgespielt.</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Überbrückt</translation>
    </message>
    <message>
        <source>Stretches of 10 ms that had to be made up.</source>
        <translation>Abschnitte von 10 ms, die künstlich ergänzt werden mussten.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>The mean change in transit from one packet to the next.</source>
        <translation>Die mittlere Änderung der Laufzeit von einem Paket zum nächsten.</translation>
    </message>
    <message>
        <source>Buffer target</source>
        <translation>Pufferziel</translation>
    </message>
    <message>
        <source>How long the jitter buffer means to hold a typical packet.</source>
        <translation>Wie lange der Jitterpuffer ein typisches Paket halten soll.</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Bitrate</translation>
    </message>
    <message>
        <source>With all headers.</source>
        <translation>Mit allen Headern.</translation>
    </message>
    <message>
        <source>Of it, overhead</source>
        <translation>Davon Overhead</translation>
    </message>
    <message>
        <source>Headers, encryption and repair.</source>
        <translation>Header, Verschlüsselung und Reparatur.</translation>
    </message>
    <message>
        <source>Clock drift</source>
        <translation>Taktdrift</translation>
    </message>
    <message>
        <source>How much faster the speaker&apos;s sound card runs than the listener&apos;s.</source>
        <translation>Wie viel schneller die Soundkarte beim Sprecher läuft als beim Hörer.</translation>
    </message>
    <message>
        <source>E-model, an estimate</source>
        <translation>E-Modell, geschätzt</translation>
    </message>
    <message>
        <source>Worked out from delay, bit rate and concealment, not from the sound. R goes up to 148, MOS to 4.5.</source>
        <translation>Berechnet aus Latenz, Bitrate und Überbrückung, nicht aus dem Ton. R reicht bis 148, MOS bis 4,5.</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>ended here, after %1</source>
        <translation>endete hier, nach %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Peers</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>antwortet nicht</translation>
    </message>
    <message>
        <source>relay, %1 %2</source>
        <translation>Relay, %1 %2</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>%Ln Kanal</numerusform>
            <numerusform>%Ln Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>opening</source>
        <translation>im Aufbau</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenverkehr</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Relayed</source>
        <translation>Weitergeleitet</translation>
    </message>
    <message>
        <source>Bad packets</source>
        <translation>Fehlerhafte Pakete</translation>
    </message>
    <message>
        <source>Dropped from queues</source>
        <translation>In Warteschlangen verworfen</translation>
    </message>
    <message>
        <source>%1, in the circuit</source>
        <translation>%1, in der Kette</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>The time in which no voice arrived at all.</source>
        <translation>Die Zeit, in der gar keine Stimme ankam.</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>Echo removed</source>
        <translation>Entferntes Echo</translation>
    </message>
    <message>
        <source>By how much your loudspeaker&apos;s sound was lately lowered in your microphone&apos;s.</source>
        <translation>Um so viel wurde der Ton deines Lautsprechers zuletzt in dem deines Mikrofons gesenkt.</translation>
    </message>
    <message>
        <source>Noise removed</source>
        <translation>Entferntes Rauschen</translation>
    </message>
    <message>
        <source>By how much the noise in your pauses was lately lowered.</source>
        <translation>Um so viel wurde das Rauschen in deinen Pausen zuletzt gesenkt.</translation>
    </message>
</context>
<context>
    <name>Somebody</name>
    <message>
        <source>Unknown person</source>
        <translation>Unbekannte Person</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>They have revoked this identity. Ask them for a new invitation.</source>
        <translation>Die Person hat diese Identität widerrufen. Bitte sie um eine neue Einladung.</translation>
    </message>
    <message>
        <source>Verified contact</source>
        <translation>Verifizierter Kontakt</translation>
    </message>
    <message>
        <source>Contact, not yet verified</source>
        <translation>Kontakt, noch nicht verifiziert</translation>
    </message>
    <message>
        <source>Careful: this is not your contact of the same name.</source>
        <translation>Vorsicht: Das ist nicht dein gleichnamiger Kontakt.</translation>
    </message>
    <message>
        <source>Not in your contacts</source>
        <translation>Nicht in deinen Kontakten</translation>
    </message>
    <message>
        <source>Not in your contacts. They chose this name themselves.</source>
        <translation>Nicht in deinen Kontakten. Der Name ist selbst gewählt.</translation>
    </message>
</context>
<context>
    <name>StageText</name>
    <message>
        <source>Capture</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>Aufbereitung</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Paketierung</translation>
    </message>
    <message>
        <source>Encode</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Tunnel seal</source>
        <translation>Tunnel packen</translation>
    </message>
    <message>
        <source>Link seal</source>
        <translation>Strecke packen</translation>
    </message>
    <message>
        <source>Send queue</source>
        <translation>Sendepuffer</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Link open</source>
        <translation>Strecke öffnen</translation>
    </message>
    <message>
        <source>Tunnel open</source>
        <translation>Tunnel öffnen</translation>
    </message>
    <message>
        <source>Jitter buffer</source>
        <translation>Jitterpuffer</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Dekodierung</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>From the microphone into Sotto</source>
        <translation>Vom Mikrofon zu Sotto</translation>
    </message>
    <message>
        <source>Removing echo and noise, and evening out loudness</source>
        <translation>Echo und Rauschen entfernen, Lautstärke ausgleichen</translation>
    </message>
    <message>
        <source>Waiting for enough sound to fill a packet</source>
        <translation>Warten auf genug Ton für ein Paket</translation>
    </message>
    <message>
        <source>Compressing the sound</source>
        <translation>Den Ton komprimieren</translation>
    </message>
    <message>
        <source>Encrypting it for the listener alone</source>
        <translation>Allein für den Hörer verschlüsseln</translation>
    </message>
    <message>
        <source>Encrypting it again for the next computer on its way</source>
        <translation>Für den nächsten Computer auf dem Weg erneut verschlüsseln</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Warten auf das Senden</translation>
    </message>
    <message>
        <source>Travelling between the two computers</source>
        <translation>Unterwegs zwischen den beiden Computern</translation>
    </message>
    <message>
        <source>Taking off the outer encryption</source>
        <translation>Die äußere Verschlüsselung entfernen</translation>
    </message>
    <message>
        <source>Taking off the inner encryption</source>
        <translation>Die innere Verschlüsselung entfernen</translation>
    </message>
    <message>
        <source>Held back so that a late packet leaves no gap</source>
        <translation>Zurückgehalten, damit ein verspätetes Paket keine Lücke lässt</translation>
    </message>
    <message>
        <source>Turning the packet back into sound</source>
        <translation>Das Paket wieder in Ton umwandeln</translation>
    </message>
    <message>
        <source>From Sotto out of the speaker</source>
        <translation>Von Sotto zum Lautsprecher</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>from driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>Codec</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Anruf</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Neue Schlüssel</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Bitrate</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Looking the name up</source>
        <translation>Name nachschlagen</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>Pfad finden</translation>
    </message>
    <message>
        <source>Making the tunnel</source>
        <translation>Tunnel aufbauen</translation>
    </message>
    <message>
        <source>Asking it to ring</source>
        <translation>Klingeln anfordern</translation>
    </message>
    <message>
        <source>Ringing</source>
        <translation>Klingeln</translation>
    </message>
    <message>
        <source>First voice both ways</source>
        <translation>Erste Sprache in beide Richtungen</translation>
    </message>
    <message>
        <source>Them to you</source>
        <translation>Zu dir</translation>
    </message>
    <message>
        <source>You to them</source>
        <translation>Von dir</translation>
    </message>
    <message>
        <source>–</source>
        <comment>an unknown figure</comment>
        <translation>–</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>WindowsDesktop</name>
    <message>
        <source>The installer has set this for all users.</source>
        <translation>Das Installationsprogramm hat dies für alle Benutzer festgelegt.</translation>
    </message>
    <message>
        <source>The registry could not be changed.</source>
        <translation>Die Registrierung konnte nicht geändert werden.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::AddPage</name>
    <message>
        <source>Their invitation</source>
        <translation>Einladung der Person</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Dein Name für die Person</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add and call</source>
        <translation>Hinzufügen und anrufen</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>%1 is your contact already.</source>
        <translation>%1 ist bereits dein Kontakt.</translation>
    </message>
    <message>
        <source>This is an invitation from %1.</source>
        <translation>Das ist eine Einladung von %1.</translation>
    </message>
    <message>
        <source>Update contact</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Update and call</source>
        <translation>Aktualisieren und anrufen</translation>
    </message>
    <message>
        <source>This link names %1, who has not signed it, so it changes nothing. Calling it shows your address to whoever made it; the call goes through only if it is really them.</source>
        <translation>Dieser Link nennt %1, ist aber nicht von dieser Person signiert und ändert daher nichts. Ein Anruf zeigt deine Adresse dem, der ihn erstellt hat; er kommt nur zustande, wenn es wirklich diese Person ist.</translation>
    </message>
    <message>
        <source>Call this link</source>
        <translation>Diesen Link anrufen</translation>
    </message>
    <message>
        <source>A message, a link or eight words</source>
        <translation>Eine Nachricht, ein Link oder acht Wörter</translation>
    </message>
    <message>
        <source>Paste the message that they sent you, or type the eight words that they told you.</source>
        <translation>Füge die Nachricht ein, die du bekommen hast, oder tippe die acht Wörter, die dir gesagt wurden.</translation>
    </message>
    <message>
        <source>Looking for their invitation…</source>
        <translation>Die Einladung wird gesucht…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Announcer</name>
    <message>
        <source>%1 is calling</source>
        <translation>%1 ruft an</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>Eingehender Anruf</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Missed call from %1</source>
        <translation>Verpasster Anruf von %1</translation>
    </message>
    <message>
        <source>Missed call</source>
        <translation>Verpasster Anruf</translation>
    </message>
    <message>
        <source>The call has ended</source>
        <translation>Der Anruf ist beendet</translation>
    </message>
    <message>
        <source>%1 wants to be your contact</source>
        <translation>%1 möchte dein Kontakt werden</translation>
    </message>
    <message>
        <source>New contact request</source>
        <translation>Neue Kontaktanfrage</translation>
    </message>
    <message>
        <source>Message from %1</source>
        <translation>Nachricht von %1</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>Neue Nachricht</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallPage</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Call again</source>
        <translation>Erneut anrufen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Hold F8, or the Talk button, to be heard.</source>
        <translation>Halte F8 oder „Reden“ gedrückt, um gehört zu werden.</translation>
    </message>
    <message>
        <source>They can hear you.</source>
        <translation>Du bist zu hören.</translation>
    </message>
    <message>
        <source>Your microphone is muted.</source>
        <translation>Dein Mikrofon ist stummgeschaltet.</translation>
    </message>
    <message>
        <source>Speak, and you will hear yourself. Headphones work best.</source>
        <translation>Sprich, dann hörst du dich selbst. Am besten mit Kopfhörern.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Mikro an</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>%1 ruft an</translation>
    </message>
    <message>
        <source>%1 is on hold</source>
        <translation>%1 wird gehalten</translation>
    </message>
    <message>
        <source>Hold and answer</source>
        <translation>Halten und annehmen</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>Deine Adresse ist verborgen</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker</source>
        <translation>Lautsprecher des Computers verwenden</translation>
    </message>
    <message>
        <source>Microphone: %1</source>
        <translation>Mikrofon: %1</translation>
    </message>
    <message>
        <source>Speaker: %1</source>
        <translation>Lautsprecher: %1</translation>
    </message>
    <message>
        <source>Use the computer&apos;s microphone</source>
        <translation>Mikrofon des Computers verwenden</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker and microphone</source>
        <translation>Lautsprecher und Mikrofon des Computers verwenden</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>Gegenüber ist stumm</translation>
    </message>
    <message>
        <source>End-to-end encrypted</source>
        <translation>Ende-zu-Ende-verschlüsselt</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>Zu Kontakten</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Answer and add</source>
        <translation>Annehmen und merken</translation>
    </message>
    <message>
        <source>Enter a new invitation</source>
        <translation>Neue Einladung eingeben</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>Meine Verbindung prüfen</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%1. Their voice takes %2 to come to you; press to see where.</source>
        <translation>%1. Die Stimme braucht %2 bis zu dir; drücke, um zu sehen, wo.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Voice message</source>
        <translation>Sprachnachricht</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>Nachrichten (%L1)</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallStrip</name>
    <message>
        <source>Hang up</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>Zum Anruf</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · Muted</source>
        <translation>%1 · Stumm</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>%1 ruft an</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ChoiceBox</name>
    <message>
        <source>System default</source>
        <translation>Systemstandard</translation>
    </message>
    <message>
        <source>Not connected: %1</source>
        <translation>Nicht verbunden: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Composer</name>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Record a voice message</source>
        <translation>Sprachnachricht aufnehmen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Nachricht schreiben</translation>
    </message>
    <message>
        <source>Recording · %1 of %2</source>
        <translation>Aufnahme · %1 von %2</translation>
    </message>
    <message>
        <source>Not sent yet · %1</source>
        <translation>Noch nicht gesendet · %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ComputersPage</name>
    <message>
        <source>My computers</source>
        <translation>Meine Computer</translation>
    </message>
    <message>
        <source>Calls ring on all of them. They share your contacts, recent calls and messages whenever two are on.</source>
        <translation>Anrufe klingeln auf allen. Sie teilen deine Kontakte, letzten Anrufe und Nachrichten, sobald zwei eingeschaltet sind.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>Weiteren Computer verknüpfen</translation>
    </message>
    <message>
        <source>Enter a code from another computer</source>
        <translation>Code eines anderen Computers eingeben</translation>
    </message>
    <message>
        <source>Computers are linked and removed on the main one. If that is lost, enter your recovery code here, under Settings, Backup.</source>
        <translation>Computer werden am Hauptcomputer verknüpft und entfernt. Ist der verloren, gib hier unter Einstellungen, Backup deinen Wiederherstellungscode ein.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>%1 · %2 · Main computer</source>
        <translation>%1 · %2 · Hauptcomputer</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>It is removed. Keep Sotto running, so that your contacts hear of it.</source>
        <translation>Er ist entfernt. Lass Sotto laufen, damit deine Kontakte davon erfahren.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>It will no longer ring, call or get new messages as you.</source>
        <translation>Er klingelt dann nicht mehr, ruft nicht mehr in deinem Namen an und erhält keine neuen Nachrichten.</translation>
    </message>
    <message>
        <source>It keeps the contacts, calls and messages that it has now, and your invitation, which you can replace under Settings, Privacy. If it was ever your main computer or was restored, it has your key too, and only revoking your identity stops a thief.</source>
        <translation>Er behält die Kontakte, Anrufe und Nachrichten, die er jetzt hat, und deine Einladung, die du unter Einstellungen, Privatsphäre ersetzen kannst. War er je dein Hauptcomputer oder wurde er wiederhergestellt, hat er auch deinen Schlüssel; dann stoppt nur der Widerruf deiner Identität einen Dieb.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ConsentPage</name>
    <message>
        <source>How may calls find you?</source>
        <translation>Wie dürfen Anrufe dich finden?</translation>
    </message>
    <message>
        <source>Only what I switched on</source>
        <translation>Nur meine Auswahl</translation>
    </message>
    <message>
        <source>Use the recommended set-up</source>
        <translation>Empfohlene Einrichtung nutzen</translation>
    </message>
    <message>
        <source>Choose for myself</source>
        <translation>Selbst wählen</translation>
    </message>
    <message>
        <source>Sotto finds your friends through your router and a public file-sharing network, where strangers see your internet address but never who you are or what you say.</source>
        <translation>Sotto findet deine Freunde über deinen Router und ein öffentliches Tauschnetz, in dem Fremde deine Internetadresse sehen, aber nie, wer du bist oder was du sagst.</translation>
    </message>
    <message>
        <source>It also starts when you log in, and opens the invitations that you click.</source>
        <translation>Es startet außerdem bei der Anmeldung und öffnet Einladungen, die du anklickst.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayBar</name>
    <message>
        <source>%L1 ms, the limit of G.114</source>
        <translation>%L1 ms, die Grenze nach G.114</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayView</name>
    <message>
        <source>Delay by layer and stage</source>
        <translation>Latenz nach Schicht und Schritt</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>median, %1</source>
        <translation>Median, %1</translation>
    </message>
    <message>
        <source>The network&apos;s share is an estimate. If one way is longer than the other, each total can be off by up to %1.</source>
        <translation>Der Anteil des Netzwerks ist geschätzt. Dauert eine Richtung länger als die andere, kann jede Summe um bis zu %1 abweichen.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FailurePage</name>
    <message>
        <source>Sotto could not start</source>
        <translation>Sotto konnte nicht starten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Sotto has kept a last good copy, with your identity, contacts and calls.</source>
        <translation>Sotto hat eine letzte intakte Kopie mit deiner Identität, deinen Kontakten und Anrufen aufbewahrt.</translation>
    </message>
    <message>
        <source>Use the last good copy</source>
        <translation>Letzte intakte Kopie verwenden</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FormPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>Wähle zuerst eine Datei.</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>That file exists. Replacing it loses what it holds now.</source>
        <translation>Diese Datei existiert schon. Beim Ersetzen geht ihr Inhalt verloren.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FreeDesktop</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The file %1 could not be removed.</source>
        <translation>Die Datei %1 konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation>Die Datei %1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>This needs the program xdg-mime, from the package xdg-utils.</source>
        <translation>Dafür ist das Programm xdg-mime aus dem Paket xdg-utils nötig.</translation>
    </message>
    <message>
        <source>A desktop entry cannot name the folder of Sotto or of this profile, since that name is not in UTF-8. Rename the folder first.</source>
        <translation>Ein Desktop-Eintrag kann den Ordner von Sotto oder dieses Profils nicht nennen, weil dessen Name nicht in UTF-8 ist. Benenne den Ordner zuerst um.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupOffers</name>
    <message>
        <source>Merge the calls</source>
        <translation>Anrufe zusammenführen</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Dazuholen</translation>
    </message>
    <message>
        <source>Hand on</source>
        <translation>Weitergeben</translation>
    </message>
    <message>
        <source>%1, who is on hold</source>
        <translation>%1, gerade gehalten</translation>
    </message>
    <message>
        <source>You have no other contact to ring.</source>
        <translation>Du hast keinen anderen Kontakt, den du anrufen kannst.</translation>
    </message>
    <message>
        <source>Hand the call on</source>
        <translation>Den Anruf weitergeben</translation>
    </message>
    <message>
        <source>Add someone to the call</source>
        <translation>Jemanden zum Anruf dazuholen</translation>
    </message>
    <message>
        <source>You leave the call once they have answered. To speak to them first, call them from the list, and then press Hand on.</source>
        <translation>Du verlässt den Anruf, sobald die Person angenommen hat. Um vorher mit ihr zu sprechen, ruf sie aus der Liste an und drück dann Weitergeben.</translation>
    </message>
    <message>
        <source>They will see who is in the call.</source>
        <translation>Die Person sieht, wer im Anruf ist.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wen</translation>
    </message>
    <message>
        <source>Ring them</source>
        <translation>Anrufen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupPage</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Save as a group</source>
        <translation>Als Gruppe speichern</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Anrufen</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>Gruppenanruf</translation>
    </message>
    <message>
        <source>Up to eight people can talk together. Those who are not each other&apos;s contacts hear each other through you.</source>
        <translation>Bis zu acht Personen können miteinander sprechen. Wer einander nicht als Kontakt hat, hört sich über dich.</translation>
    </message>
    <message>
        <source>Whom to ring</source>
        <translation>Wen du anrufst</translation>
    </message>
    <message>
        <source>Nobody in that group is still your contact.</source>
        <translation>Niemand in dieser Gruppe ist noch dein Kontakt.</translation>
    </message>
    <message>
        <source>Forget the group</source>
        <translation>Gruppe vergessen</translation>
    </message>
    <message>
        <source>Saved groups</source>
        <translation>Gespeicherte Gruppen</translation>
    </message>
    <message>
        <source>Only you see this name. A group that has it already is replaced.</source>
        <translation>Nur du siehst diesen Namen. Eine Gruppe, die ihn schon hat, wird ersetzt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Choose two or more contacts.</source>
        <translation>Wähle zwei oder mehr Kontakte.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::History</name>
    <message>
        <source>%L1 min</source>
        <translation>%L1 Min.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Incoming call · %1</source>
        <translation>Eingehender Anruf · %1</translation>
    </message>
    <message>
        <source>Outgoing call · %1</source>
        <translation>Ausgehender Anruf · %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>Frühere Nachrichten anzeigen</translation>
    </message>
    <message>
        <source>New messages</source>
        <translation>Neue Nachrichten</translation>
    </message>
    <message>
        <source>No message has those words.</source>
        <translation>Keine Nachricht enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Your calls and messages with them will appear here.</source>
        <translation>Hier erscheinen eure Anrufe und Nachrichten.</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>Gruppenanruf · %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ImpairmentSign</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>%L1 ms of delay</source>
        <translation>%L1 ms Latenz</translation>
    </message>
    <message>
        <source>%L1 ms of jitter</source>
        <translation>%L1 ms Jitter</translation>
    </message>
    <message>
        <source>%L1 % loss</source>
        <translation>%L1 % Verlust</translation>
    </message>
    <message>
        <source>at most %L1 kbit/s</source>
        <translation>höchstens %L1 kbit/s</translation>
    </message>
    <message>
        <source>You are making this call worse: %1.</source>
        <translation>Du verschlechterst diesen Anruf: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>sotto::ui::InvitePage</name>
    <message>
        <source>Invite someone</source>
        <translation>Jemanden einladen</translation>
    </message>
    <message>
        <source>Your invitation is copied. Paste it into a message.</source>
        <translation>Deine Einladung ist kopiert. Füge sie in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Whoever has your invitation can call you and, unless you hide it, see your internet address. They need Sotto on a computer.</source>
        <translation>Wer deine Einladung hat, kann dich anrufen und deine Internetadresse sehen, sofern du sie nicht verbirgst. Dafür braucht man Sotto auf einem Computer.</translation>
    </message>
    <message>
        <source>Send it in any message</source>
        <translation>In einer Nachricht senden</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>Meine Einladung kopieren</translation>
    </message>
    <message>
        <source>Or say it on the phone</source>
        <translation>Oder am Telefon sagen</translation>
    </message>
    <message>
        <source>Hello, this is %1. Let&apos;s talk on Sotto, a free program for private calls between computers, with no account.</source>
        <translation>Hallo, hier ist %1. Lass uns über Sotto sprechen, ein kostenloses Programm für private Anrufe zwischen Computern, ohne Konto.</translation>
    </message>
    <message>
        <source>You can get it at %1</source>
        <translation>Du bekommst es unter %1</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>Get eight words</source>
        <translation>Acht Wörter holen</translation>
    </message>
    <message>
        <source>Get new words</source>
        <translation>Neue Wörter holen</translation>
    </message>
    <message>
        <source>Eight common words stand for your invitation for a day.</source>
        <translation>Acht gängige englische Wörter stehen einen Tag lang für deine Einladung.</translation>
    </message>
    <message>
        <source>Getting your words ready…</source>
        <translation>Deine Wörter werden vorbereitet…</translation>
    </message>
    <message>
        <source>Install Sotto on your computer, choose “I have an invitation”, and paste this message.</source>
        <translation>Installiere Sotto auf deinem Computer, wähle „Ich habe eine Einladung“ und füge diese Nachricht ein.</translation>
    </message>
    <message>
        <source>They type these under “I have an invitation”. The words work for a day, or for about two hours after you quit or lock Sotto.</source>
        <translation>Man tippt sie unter „Ich habe eine Einladung“ ein. Die Wörter gelten einen Tag, oder noch etwa zwei Stunden, nachdem du Sotto beendest oder sperrst.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::LinkingPage</name>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Sie sind gleich</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Link this computer</source>
        <translation>Diesen Computer verknüpfen</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>Weiteren Computer verknüpfen</translation>
    </message>
    <message>
        <source>Now confirm the words on the other computer.</source>
        <translation>Bestätige die Wörter jetzt am anderen Computer.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>Ein Name für diesen Computer</translation>
    </message>
    <message>
        <source>The other computer may be on another network</source>
        <translation>Der andere Computer ist vielleicht in einem anderen Netz</translation>
    </message>
    <message>
        <source>Sotto then looks for it through a public file-sharing network, where strangers see your internet address.</source>
        <translation>Sotto sucht ihn dann über ein öffentliches Tauschnetz, in dem Fremde deine Internetadresse sehen.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
    <message>
        <source>Looking for the computer that shows this code…</source>
        <translation>Der Computer mit diesem Code wird gesucht …</translation>
    </message>
    <message>
        <source>Open Sotto on the other computer, choose “I use Sotto on another computer”, and type this code. It works once, for ten minutes. Never give it to anybody else.</source>
        <translation>Öffne Sotto am anderen Computer, wähle „Ich nutze Sotto auf einem anderen Computer“ und gib diesen Code ein. Er gilt einmal, zehn Minuten lang. Gib ihn nie an andere weiter.</translation>
    </message>
    <message>
        <source>Does your other computer show the same words? Go on only if you can see them there yourself.</source>
        <translation>Zeigt dein anderer Computer dieselben Wörter? Mach nur weiter, wenn du sie dort selbst siehst.</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>Sie sind verschieden</translation>
    </message>
    <message>
        <source>Linked with %1. Calls now ring on both.</source>
        <translation>Mit %1 verknüpft. Anrufe klingeln jetzt auf beiden.</translation>
    </message>
    <message>
        <source>On your main computer, click your picture above the contacts, then “My computers” and “Link another computer”. Type the code that it then shows.</source>
        <translation>Klicke am Hauptcomputer auf dein Bild über den Kontakten, dann auf „Meine Computer“ und „Weiteren Computer verknüpfen“. Gib den Code ein, den er zeigt.</translation>
    </message>
    <message>
        <source>The other computer gets your contacts, calls and messages, and can call as you until you remove it.</source>
        <translation>Der andere Computer erhält deine Kontakte, Anrufe und Nachrichten und kann in deinem Namen anrufen, bis du ihn entfernst.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MainWindow</name>
    <message>
        <source>Delay breakdown</source>
        <translation>Latenzanalyse</translation>
    </message>
    <message>
        <source>%1, made worse on purpose</source>
        <translation>%1, absichtlich verschlechtert</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translation>Tontest</translation>
    </message>
    <message>
        <source>Sotto</source>
        <translation>Sotto</translation>
    </message>
    <message>
        <source>%1 – Sotto</source>
        <translation>%1 – Sotto</translation>
    </message>
    <message>
        <source>To lock Sotto, set a passphrase under Settings, Backup.</source>
        <translation>Um Sotto zu sperren, lege unter Einstellungen, Backup eine Passphrase fest.</translation>
    </message>
    <message>
        <source>Locking would end your call.</source>
        <translation>Sperren würde deinen Anruf beenden.</translation>
    </message>
    <message>
        <source>Sotto is still running</source>
        <translation>Sotto läuft weiter</translation>
    </message>
    <message>
        <source>Calls will ring. To quit, use its icon in the tray.</source>
        <translation>Anrufe klingeln weiterhin. Zum Beenden nutze das Symbol im Infobereich.</translation>
    </message>
    <message>
        <source>Quit Sotto?</source>
        <translation>Sotto beenden?</translation>
    </message>
    <message>
        <source>This ends your call, and no other can ring until you open Sotto again.</source>
        <translation>Das beendet deinen Anruf, und es klingelt nicht mehr, bis du Sotto wieder öffnest.</translation>
    </message>
    <message>
        <source>No call can ring until you open it again. Minimised, it still rings.</source>
        <translation>Kein Anruf klingelt, bis du es wieder öffnest. Minimiert klingelt es weiterhin.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>The voice message that you have not sent will be lost.</source>
        <translation>Die Sprachnachricht, die du nicht gesendet hast, geht verloren.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MePage</name>
    <message>
        <source>My name and photo</source>
        <translation>Mein Name und Foto</translation>
    </message>
    <message>
        <source>The people you invite or call see your name. Only contacts are sent your photo.</source>
        <translation>Wen du einlädst oder anrufst, sieht deinen Namen. Dein Foto bekommen nur Kontakte.</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Foto wählen</translation>
    </message>
    <message>
        <source>Sotto takes the middle of it, and leaves out where and when it was taken.</source>
        <translation>Sotto nimmt die Mitte und lässt weg, wo und wann es aufgenommen wurde.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png)</source>
        <translation>Bilder (*.jpg *.jpeg *.png)</translation>
    </message>
    <message>
        <source>Use this photo</source>
        <translation>Dieses Foto nehmen</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>Foto entfernen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your name is saved.</source>
        <translation>Dein Name ist gespeichert.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>Meine Computer</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MemberGrid</name>
    <message>
        <source>Their voice</source>
        <translation>Stimme dieser Person</translation>
    </message>
    <message>
        <source>Their volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>Klingelt…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbindet neu…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Blocked: you do not hear each other</source>
        <translation>Blockiert: Ihr hört einander nicht</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Would like to be your contact</source>
        <translation>Möchte dein Kontakt sein</translation>
    </message>
    <message>
        <source>More about %1</source>
        <translation>Mehr über %1</translation>
    </message>
    <message>
        <source>You have sent them your invitation.</source>
        <translation>Du hast der Person deine Einladung geschickt.</translation>
    </message>
    <message>
        <source>They are not your contact. Contacts can call you, and see where you are on the internet.</source>
        <translation>Diese Person ist nicht dein Kontakt. Kontakte können dich anrufen und sehen, wo du im Internet bist.</translation>
    </message>
    <message>
        <source>Become contacts</source>
        <translation>Kontakte werden</translation>
    </message>
    <message>
        <source>Offer to become contacts</source>
        <translation>Kontakt anbieten</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MessageBubble</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>More about this message</source>
        <translation>Mehr zu dieser Nachricht</translation>
    </message>
    <message>
        <source>Open %1…</source>
        <translation>%1 öffnen …</translation>
    </message>
    <message>
        <source>See the invitation</source>
        <translation>Einladung ansehen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Der Text ist kopiert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet …</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Left for them</source>
        <translation>Hinterlegt</translation>
    </message>
    <message>
        <source>Not received</source>
        <translation>Nicht empfangen</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>Nicht zugestellt</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>It arrives when you both have Sotto open.</source>
        <translation>Sie kommt an, wenn ihr beide Sotto geöffnet habt.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Messages</name>
    <message>
        <source>Voice message</source>
        <translation>Sprachnachricht</translation>
    </message>
    <message>
        <source>A long text</source>
        <translation>Ein langer Text</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NamesPage</name>
    <message>
        <source>Identity in use</source>
        <translation>Aktive Identität</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>Identitäten</translation>
    </message>
    <message>
        <source>Each has its own contacts and invitation. Only the one in use rings.</source>
        <translation>Jede hat eigene Kontakte und eine eigene Einladung. Nur die aktive klingelt.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>New identity</source>
        <translation>Neue Identität</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Revoking</source>
        <translation>Widerruf läuft</translation>
    </message>
    <message>
        <source>Stop revoking</source>
        <translation>Widerruf stoppen</translation>
    </message>
    <message>
        <source>%1 (revoked)</source>
        <translation>%1 (widerrufen)</translation>
    </message>
    <message>
        <source>%1 (rings on another device)</source>
        <translation>%1 (klingelt auf einem anderen Gerät)</translation>
    </message>
    <message>
        <source>Zone: %1</source>
        <translation>Zone: %1</translation>
    </message>
    <message>
        <source>Rename this identity</source>
        <translation>Diese Identität umbenennen</translation>
    </message>
    <message>
        <source>It starts with no contacts, and becomes the one in use.</source>
        <translation>Sie beginnt ohne Kontakte und wird zur aktiven Identität.</translation>
    </message>
    <message>
        <source>The people you invite or call will see this name.</source>
        <translation>Alle, die du einlädst oder anrufst, sehen diesen Namen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Revoke %1 for good?</source>
        <translation>%1 endgültig widerrufen?</translation>
    </message>
    <message>
        <source>The identity is revoked.</source>
        <translation>Die Identität ist widerrufen.</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>Meine Einträge</translation>
    </message>
    <message>
        <source>Delete this record?</source>
        <translation>Diesen Eintrag löschen?</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Sotto keeps this record itself.</source>
        <translation>Diesen Eintrag verwaltet Sotto selbst.</translation>
    </message>
    <message>
        <source>TXT: any text</source>
        <translation>TXT: beliebiger Text</translation>
    </message>
    <message>
        <source>PHONE: a contact&apos;s name, or an invitation</source>
        <translation>PHONE: ein Kontaktname oder eine Einladung</translation>
    </message>
    <message>
        <source>EDKEY: hand the label to a contact or a zone</source>
        <translation>EDKEY: Label an Kontakt oder Zone übergeben</translation>
    </message>
    <message>
        <source>REDIRECT: another name</source>
        <translation>REDIRECT: ein anderer Name</translation>
    </message>
    <message>
        <source>A: an IPv4 address</source>
        <translation>A: eine IPv4-Adresse</translation>
    </message>
    <message>
        <source>AAAA: an IPv6 address</source>
        <translation>AAAA: eine IPv6-Adresse</translation>
    </message>
    <message>
        <source>NICK: a nickname</source>
        <translation>NICK: ein Spitzname</translation>
    </message>
    <message>
        <source>BOX: protocol, port, type and value</source>
        <translation>BOX: Protokoll, Port, Typ und Wert</translation>
    </message>
    <message>
        <source>Change the record</source>
        <translation>Eintrag ändern</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>A span such as 12h or 7d, a date such as 2030-01-31, or never.</source>
        <translation>Eine Dauer wie 12h oder 7d, ein Datum wie 2030-01-31 oder never (nie).</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>Anyone who knows you and the label can read it.</source>
        <translation>Wer dich und das Label kennt, kann ihn lesen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name to look up</source>
        <translation>Gesuchter Name</translation>
    </message>
    <message>
        <source>A name such as ben.ada</source>
        <translation>Ein Name wie ben.ada</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Anrufen</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Look a name up</source>
        <translation>Namen nachschlagen</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>your zone</source>
        <translation>deiner Zone</translation>
    </message>
    <message>
        <source>the zone of %1</source>
        <translation>der Zone von %1</translation>
    </message>
    <message>
        <source>the zone …%1</source>
        <translation>der Zone …%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>auf diesem Computer</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>zwischengespeichert</translation>
    </message>
    <message>
        <source>from the network</source>
        <translation>aus dem Netzwerk</translation>
    </message>
    <message>
        <source>%1. “%2” in %3, %4</source>
        <translation>%1. „%2“ in %3, %4</translation>
    </message>
    <message>
        <source>Names: the full editor</source>
        <translation>Namen: der volle Editor</translation>
    </message>
    <message>
        <source>Public records are published at the meeting place and at your relays, encrypted so that only those who know the label can read them.</source>
        <translation>Öffentliche Einträge werden am Treffpunkt und bei deinen Relays veröffentlicht, so verschlüsselt, dass sie nur lesen kann, wer das Label kennt.</translation>
    </message>
    <message>
        <source>Do this only if somebody else has its key or recovery code. Nobody can call this identity afterwards, and its contacts are no longer shown. It takes about a minute. Keep Sotto open afterwards, so that your contacts learn of it.</source>
        <translation>Tu das nur, wenn jemand anderes ihren Schlüssel oder Wiederherstellungscode hat. Danach kann niemand diese Identität anrufen, und ihre Kontakte werden nicht mehr gezeigt. Es dauert etwa eine Minute. Lass Sotto danach offen, damit deine Kontakte davon erfahren.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NodeView</name>
    <message>
        <source>Peers, tunnels and traffic</source>
        <translation>Peers, Tunnel und Datenverkehr</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pages</name>
    <message>
        <source>%1 is calling. %2</source>
        <translation>%1 ruft an. %2</translation>
    </message>
    <message>
        <source>Your settings could not be saved for next time.</source>
        <translation>Deine Einstellungen konnten nicht dauerhaft gespeichert werden.</translation>
    </message>
    <message>
        <source>You missed a call from %1.</source>
        <translation>Du hast einen Anruf von %1 verpasst.</translation>
    </message>
    <message>
        <source>The call with %1 has ended, after %2.</source>
        <translation>Der Anruf mit %1 wurde nach %2 beendet.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1. It may still hold your keys, so delete it once all is well.</source>
        <translation>Die beschädigte Datei bleibt als %1 erhalten. Sie kann noch deine Schlüssel enthalten; lösche sie, sobald alles in Ordnung ist.</translation>
    </message>
    <message>
        <source>The changed setting takes effect when the call ends.</source>
        <translation>Die geänderte Einstellung gilt, sobald der Anruf endet.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You can leave %1 a text or a voice message.</source>
        <translation>Du kannst %1 einen Text oder eine Sprachnachricht hinterlassen.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pane</name>
    <message>
        <source>Call</source>
        <translation>Anruf</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Als %1 exportieren</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>No call yet</source>
        <translation>Noch kein Anruf</translation>
    </message>
    <message>
        <source>During a call or a sound test, this shows how long each voice takes to arrive, and where that time goes.</source>
        <translation>Während eines Anrufs oder Tontests siehst du hier, wie lange jede Stimme unterwegs ist und wo die Zeit bleibt.</translation>
    </message>
    <message>
        <source>Sotto call %1</source>
        <translation>Sotto-Anruf %1</translation>
    </message>
    <message>
        <source>Export this call&apos;s figures</source>
        <translation>Messwerte dieses Anrufs exportieren</translation>
    </message>
    <message>
        <source>The file holds no address, key, name or sound.</source>
        <translation>Die Datei enthält weder Adressen noch Schlüssel, Namen oder Ton.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>Der Dateiname muss auf %1 enden.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PaneView</name>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PathView</name>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Ping at each layer</source>
        <translation>Jede Schicht anpingen</translation>
    </message>
    <message>
        <source>Pings</source>
        <translation>Pings</translation>
    </message>
    <message>
        <source>Ten pings at</source>
        <translation>Zehn Pings auf</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PeopleModel</name>
    <message>
        <source>Identity revoked</source>
        <translation>Identität widerrufen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Does not ring</source>
        <translation>Klingelt nicht</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Uses a contact&apos;s name</source>
        <translation>Nutzt den Namen eines Kontakts</translation>
    </message>
    <message>
        <source>Has your invitation</source>
        <translation>Hat deine Einladung</translation>
    </message>
    <message>
        <source>Has no invitation</source>
        <translation>Hat keine Einladung</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new message(s)</source>
        <translation>
            <numerusform>%Ln neue Nachricht</numerusform>
            <numerusform>%Ln neue Nachrichten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonDetails</name>
    <message>
        <source>Do not ring</source>
        <translation>Nicht klingeln</translation>
    </message>
    <message>
        <source>Their calls are only listed as missed.</source>
        <translation>Anrufe dieser Person werden nur als verpasst aufgeführt.</translation>
    </message>
    <message>
        <source>Share this contact</source>
        <translation>Diesen Kontakt teilen</translation>
    </message>
    <message>
        <source>People who know you can look them up by your name for them.</source>
        <translation>Wer dich kennt, kann die Person unter deinem Namen für sie nachschlagen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Call hidden</source>
        <translation>Verborgen anrufen</translation>
    </message>
    <message>
        <source>They learn who is calling. This call does not show where you are, but to keep that from them altogether, switch on Hide my address.</source>
        <translation>Die Person erfährt, wer anruft. Dieser Anruf zeigt nicht, wo du bist; soll sie das gar nicht erfahren, schalte „Meine Adresse verbergen“ ein.</translation>
    </message>
    <message>
        <source>Cannot get through?</source>
        <translation>Kommst du nicht durch?</translation>
    </message>
    <message>
        <source>Your reply code is copied. Send it now: Sotto tries for ten minutes.</source>
        <translation>Dein Antwortcode ist kopiert. Sende ihn jetzt: Sotto versucht es zehn Minuten lang.</translation>
    </message>
    <message>
        <source>Copy reply code</source>
        <translation>Antwortcode kopieren</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Blockierung aufheben</translation>
    </message>
    <message>
        <source>If their Sotto is open, send them a reply code to add as an invitation. Then both of you try at once, which gets through most routers.</source>
        <translation>Ist Sotto dort offen, sende einen Antwortcode, der als Einladung hinzugefügt wird. Dann versucht ihr es beide zugleich, was durch die meisten Router kommt.</translation>
    </message>
    <message>
        <source>Send them a reply code to add as an invitation. To work beyond your own network, it needs the public meeting place, under Settings, Network.</source>
        <translation>Sende einen Antwortcode, der als Einladung hinzugefügt wird. Außerhalb deines Netzwerks braucht er den öffentlichen Treffpunkt, unter Einstellungen, Netzwerk.</translation>
    </message>
    <message>
        <source>Delete messages</source>
        <translation>Nachrichten löschen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonPage</name>
    <message>
        <source>Call</source>
        <translation>Anrufen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Their ID: %1</source>
        <translation>ID der Person: %1</translation>
    </message>
    <message>
        <source>More about this person</source>
        <translation>Mehr zu dieser Person</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>Zu Kontakten</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>Sicherheitsnummer</translation>
    </message>
    <message>
        <source>Search the messages</source>
        <translation>Nachrichten durchsuchen</translation>
    </message>
    <message>
        <source>They wrote: %1</source>
        <translation>Dazu geschrieben: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Phone</name>
    <message>
        <source>You hung up.</source>
        <translation>Du hast aufgelegt.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>Sotto verbindet sich; versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>You are already in a call with %1.</source>
        <translation>Du telefonierst bereits mit %1.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>Tontest</translation>
    </message>
    <message>
        <source>Your address can be hidden from more people only once this call has ended.</source>
        <translation>Vor weiteren Personen lässt sich deine Adresse erst verbergen, wenn dieser Anruf beendet ist.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PhonebookModel</name>
    <message>
        <source>Sotto is locked.</source>
        <translation>Sotto ist gesperrt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) added.</source>
        <translation>
            <numerusform>%Ln Kontakt hinzugefügt.</numerusform>
            <numerusform>%Ln Kontakte hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated: %L1.</source>
        <translation>Aktualisiert: %L1.</translation>
    </message>
    <message>
        <source>Already here: %L1.</source>
        <translation>Schon vorhanden: %L1.</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>Other faulty cards: %L1.</source>
        <translation>Weitere fehlerhafte Karten: %L1.</translation>
    </message>
    <message>
        <source>Cards with no Sotto invitation: %L1.</source>
        <translation>Karten ohne Sotto-Einladung: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) exported.</source>
        <translation>
            <numerusform>%Ln Kontakt exportiert.</numerusform>
            <numerusform>%Ln Kontakte exportiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::RecordModel</name>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Only from this computer</source>
        <translation>Nur von diesem Computer</translation>
    </message>
    <message>
        <source>At a relay, %1</source>
        <translation>Bei einem Relay, %1</translation>
    </message>
    <message>
        <source>In the DHT and at a relay, %1</source>
        <translation>In der DHT und bei einem Relay, %1</translation>
    </message>
    <message>
        <source>In the DHT, %1</source>
        <translation>In der DHT, %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Session</name>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>Du kannst höchstens 32 Relays haben.</translation>
    </message>
    <message>
        <source>You can have at most 4 STUN servers.</source>
        <translation>Du kannst höchstens 4 STUN-Server haben.</translation>
    </message>
    <message>
        <source>Sotto is still starting.</source>
        <translation>Sotto startet noch.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Kinds of settings</source>
        <translation>Einstellungsbereiche</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privatsphäre</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Cancel echo</source>
        <translation>Echo unterdrücken</translation>
    </message>
    <message>
        <source>Keeps others from hearing themselves through your speaker.</source>
        <translation>Verhindert, dass andere sich über deinen Lautsprecher selbst hören.</translation>
    </message>
    <message>
        <source>Reduce noise</source>
        <translation>Rauschen verringern</translation>
    </message>
    <message>
        <source>Softens fans, traffic and hum behind your voice.</source>
        <translation>Dämpft Lüfter, Verkehr und Brummen im Hintergrund.</translation>
    </message>
    <message>
        <source>Even out loudness</source>
        <translation>Lautstärke ausgleichen</translation>
    </message>
    <message>
        <source>Keeps your voice at a steady level.</source>
        <translation>Hält deine Stimme gleichmäßig laut.</translation>
    </message>
    <message>
        <source>Push to talk</source>
        <translation>Push-to-Talk</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Relays</translation>
    </message>
    <message>
        <source>Calls go straight to the other computer. Where routers stand in the way, a relay that either of you uses can pass them on. It cannot listen, but it sees who is connected.</source>
        <translation>Anrufe gehen direkt zum anderen Computer. Stehen Router im Weg, kann ein Relay, das einer von euch nutzt, sie weiterleiten. Es kann nicht mithören, sieht aber, wer verbunden ist.</translation>
    </message>
    <message>
        <source>STUN servers</source>
        <translation>STUN-Server</translation>
    </message>
    <message>
        <source>One tells Sotto your public address, for invitations and reply codes, and learns it too. With a relay or the public meeting place you need none.</source>
        <translation>So ein Server nennt Sotto deine öffentliche Adresse für Einladungen und Antwortcodes und erfährt sie dabei selbst. Mit einem Relay oder dem öffentlichen Treffpunkt brauchst du keinen.</translation>
    </message>
    <message>
        <source>Connect by</source>
        <translation>Verbinden über</translation>
    </message>
    <message>
        <source>Whatever works best</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>UDP only</source>
        <translation>Nur UDP</translation>
    </message>
    <message>
        <source>TCP only</source>
        <translation>Nur TCP</translation>
    </message>
    <message>
        <source>Save data</source>
        <translation>Daten sparen</translation>
    </message>
    <message>
        <source>Uses less data, for plainer sound and a little more delay.</source>
        <translation>Verbraucht weniger Daten, bei einfacherem Klang und etwas mehr Latenz.</translation>
    </message>
    <message>
        <source>Metered connection</source>
        <translation>Getaktete Verbindung</translation>
    </message>
    <message>
        <source>Uses very little data between calls. Calls still ring, but you and your contacts do not see each other as online.</source>
        <translation>Verbraucht zwischen Anrufen kaum Daten. Anrufe klingeln weiterhin, aber du und deine Kontakte seht euch nicht als online.</translation>
    </message>
    <message>
        <source>Add a STUN server</source>
        <translation>STUN-Server hinzufügen</translation>
    </message>
    <message>
        <source>Give its name or address, and its port unless that is 3478.</source>
        <translation>Gib seinen Namen oder seine Adresse an, und den Port, falls er nicht 3478 ist.</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Add server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>Add a relay</source>
        <translation>Relay hinzufügen</translation>
    </message>
    <message>
        <source>Whoever runs the relay can give you its link.</source>
        <translation>Wer das Relay betreibt, kann dir den Link geben.</translation>
    </message>
    <message>
        <source>The relay&apos;s link</source>
        <translation>Link des Relays</translation>
    </message>
    <message>
        <source>Add relay</source>
        <translation>Relay hinzufügen</translation>
    </message>
    <message>
        <source>%1 · Connected</source>
        <translation>%1 · Verbunden</translation>
    </message>
    <message>
        <source>%1 · Not connected</source>
        <translation>%1 · Nicht verbunden</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>Nicht stören</translation>
    </message>
    <message>
        <source>Nothing rings. Callers hear that you are busy, and are listed as missed.</source>
        <translation>Nichts klingelt. Wer anruft, hört „besetzt“ und erscheint als verpasster Anruf.</translation>
    </message>
    <message>
        <source>Let anyone ring</source>
        <translation>Anrufe von allen zulassen</translation>
    </message>
    <message>
        <source>Otherwise only contacts and people with your invitation can; others leave a request.</source>
        <translation>Sonst klingelt es nur bei Kontakten und Personen mit deiner Einladung; andere hinterlassen eine Anfrage.</translation>
    </message>
    <message>
        <source>Look for contacts who are online</source>
        <translation>Prüfen, welche Kontakte online sind</translation>
    </message>
    <message>
        <source>Sends a little data now and then. Contacts who look can still see you.</source>
        <translation>Sendet ab und zu ein paar Daten. Kontakte, die selbst prüfen, sehen dich trotzdem.</translation>
    </message>
    <message>
        <source>Replace my invitation</source>
        <translation>Meine Einladung ersetzen</translation>
    </message>
    <message>
        <source>Clear recent calls</source>
        <translation>Anrufliste löschen</translation>
    </message>
    <message>
        <source>Blocked people</source>
        <translation>Blockierte Personen</translation>
    </message>
    <message>
        <source>Nobody. You can block someone on their page.</source>
        <translation>Niemand. Du kannst Personen auf ihrer Seite blockieren.</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Backup erstellen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Wiederherstellungscode</translation>
    </message>
    <message>
        <source>Short enough for paper. It brings back your identity, but no contacts.</source>
        <translation>Kurz genug zum Aufschreiben. Er stellt deine Identität wieder her, aber keine Kontakte.</translation>
    </message>
    <message>
        <source>Show my code</source>
        <translation>Code anzeigen</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Set a passphrase</source>
        <translation>Passphrase festlegen</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Encrypts your identity, contacts and calls on this computer, and lets you lock Sotto.</source>
        <translation>Verschlüsselt deine Identität, Kontakte und Anrufe auf diesem Computer und erlaubt dir, Sotto zu sperren.</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Passphrase ändern</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>As vCard files, which other address books can read too.</source>
        <translation>Als vCard-Dateien, die auch andere Adressbücher lesen können.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Translations are machine-made, and may have mistakes. During a call, a change waits for its end.</source>
        <translation>Die Übersetzungen sind maschinell erstellt und können Fehler enthalten. Während eines Anrufs wird erst nach dessen Ende umgestellt.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>Bei der Anmeldung starten</translation>
    </message>
    <message>
        <source>Calls can ring only while Sotto is running.</source>
        <translation>Anrufe klingeln nur, solange Sotto läuft.</translation>
    </message>
    <message>
        <source>Open invitations that I click</source>
        <translation>Angeklickte Einladungen öffnen</translation>
    </message>
    <message>
        <source>Makes this Sotto the program for sotto: links.</source>
        <translation>Macht dieses Sotto zum Programm für sotto:-Links.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Sotto %1</source>
        <translation>Sotto %1</translation>
    </message>
    <message>
        <source>QUIC, or else TCP</source>
        <translation>QUIC, sonst TCP</translation>
    </message>
    <message>
        <source>Hide my address</source>
        <translation>Meine Adresse verbergen</translation>
    </message>
    <message>
        <source>Three: the safest</source>
        <translation>Drei: am sichersten</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>One: it sees both ends</source>
        <translation>Eines: es sieht beide Enden</translation>
    </message>
    <message>
        <source>Relays (helper computers)</source>
        <translation>Relays (Hilfscomputer)</translation>
    </message>
    <message>
        <source>Relays of a hidden call</source>
        <translation>Relays beim Verbergen</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Calls will stop</source>
        <translation>Anrufe sind dann nicht mehr möglich</translation>
    </message>
    <message>
        <source>Hiding needs helper computers, and you have none. Until you add some under Advanced, you cannot call or be called.</source>
        <translation>Zum Verbergen braucht es Hilfscomputer, und du hast keine. Bis du unter Erweitert welche hinzufügst, kannst du weder anrufen noch angerufen werden.</translation>
    </message>
    <message>
        <source>Hide and stop calls</source>
        <translation>Verbergen, ohne Anrufe</translation>
    </message>
    <message>
        <source>Everything goes through a row of helper computers, which you add under Advanced, and only the first sees where you are. Someone who watches both ends can still match them. Send new invitations after changing this.</source>
        <translation>Alles läuft über eine Reihe von Hilfscomputern, die du unter Erweitert hinzufügst, und nur der erste sieht, wo du bist. Wer beide Enden beobachtet, kann sie dennoch zuordnen. Sende nach einer Änderung neue Einladungen.</translation>
    </message>
    <message>
        <source>If your desktop keeps F8 from Sotto in other windows, give the commands “sotto --do talk” and “sotto --do quiet” shortcuts in its settings.</source>
        <translation>Gibt dein Desktop F8 in anderen Fenstern nicht an Sotto weiter, lege in seinen Einstellungen Tastenkürzel für die Befehle „sotto --do talk“ und „sotto --do quiet“ an.</translation>
    </message>
    <message>
        <source>You are heard only while you hold F8.</source>
        <translation>Du bist nur zu hören, solange du F8 hältst.</translation>
    </message>
    <message>
        <source>Show names and messages in notifications</source>
        <translation>Namen und Nachrichten in Benachrichtigungen zeigen</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>Meine Computer</translation>
    </message>
    <message>
        <source>Use Sotto on up to five computers, and cut off one that is lost.</source>
        <translation>Nutze Sotto auf bis zu fünf Computern und trenne einen, der verloren ist.</translation>
    </message>
    <message>
        <source>Show my computers</source>
        <translation>Meine Computer zeigen</translation>
    </message>
    <message>
        <source>Your identity exists only on your computer, and nobody can replace it. A backup brings back everything.</source>
        <translation>Deine Identität gibt es nur auf deinem Computer, und niemand kann sie ersetzen. Ein Backup stellt alles wieder her.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SharingPage</name>
    <message>
        <source>You need none of this to make calls. If Ada shares her contact Ben, those who know her as ada can call ben.ada.</source>
        <translation>Zum Anrufen brauchst du nichts davon. Teilt Ada ihren Kontakt Ben, kann ben.ada anrufen, wer sie als ada kennt.</translation>
    </message>
    <message>
        <source>Open the full editor</source>
        <translation>Vollen Editor öffnen</translation>
    </message>
    <message>
        <source>Who may find my contacts through me</source>
        <translation>Wer meine Kontakte über mich finden darf</translation>
    </message>
    <message>
        <source>Anyone who knows you can find the contacts that you share, by your name for them. The others stay private.</source>
        <translation>Wer dich kennt, kann die Kontakte, die du teilst, unter deinem Namen für sie finden. Die anderen bleiben privat.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Nicht mehr teilen</translation>
    </message>
    <message>
        <source>Shared contacts</source>
        <translation>Geteilte Kontakte</translation>
    </message>
    <message>
        <source>Share a contact</source>
        <translation>Kontakt teilen</translation>
    </message>
    <message>
        <source>Ask them first.</source>
        <translation>Frag die Person vorher.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Add a public detail</source>
        <translation>Öffentliche Angabe hinzufügen</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
    <message>
        <source>One word, such as email or hours.</source>
        <translation>Ein Wort, etwa email oder zeiten.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>My public details</source>
        <translation>Meine öffentlichen Angaben</translation>
    </message>
    <message>
        <source>Anyone who knows you can look these up, such as the hours at which you like to be called.</source>
        <translation>Wer dich kennt, kann sie nachschlagen, etwa die Zeiten, zu denen du gern angerufen wirst.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a detail</source>
        <translation>Angabe hinzufügen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>Teilen und Namen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Shortcuts</name>
    <message>
        <source>Answer</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Mute or unmute</source>
        <translation>Mikrofon aus oder an</translation>
    </message>
    <message>
        <source>Hold or resume</source>
        <translation>Halten oder fortsetzen</translation>
    </message>
    <message>
        <source>Talk, with push to talk</source>
        <translation>Reden, bei Push-to-Talk</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Recent calls</source>
        <translation>Anrufliste</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Jemanden einladen</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Ich habe eine Einladung</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Delay breakdown</source>
        <translation>Latenzanalyse</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Fenster schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Sidebar</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Anrufe</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Sotto</source>
        <translation>Sotto</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Jemanden einladen</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Ich habe eine Einladung</translation>
    </message>
    <message>
        <source>Do not disturb: nothing rings</source>
        <translation>Nicht stören: Nichts klingelt</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>Nicht stören</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Missed (%L1)</source>
        <translation>Verpasst (%L1)</translation>
    </message>
    <message>
        <source>Requests (%L1)</source>
        <translation>Anfragen (%L1)</translation>
    </message>
    <message>
        <source>Press Enter to open this invitation.</source>
        <translation>Drücke Enter, um diese Einladung zu öffnen.</translation>
    </message>
    <message>
        <source>Press Enter to call this name.</source>
        <translation>Drücke Enter, um diesen Namen anzurufen.</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Hier heißt niemand so.</translation>
    </message>
    <message>
        <source>No contacts yet. Invite someone, or add an invitation that you were sent.</source>
        <translation>Noch keine Kontakte. Lade jemanden ein oder füge eine erhaltene Einladung hinzu.</translation>
    </message>
    <message>
        <source>No calls yet. Choose a contact, and press Call.</source>
        <translation>Noch keine Anrufe. Wähle einen Kontakt und klicke auf „Anrufen“.</translation>
    </message>
    <message>
        <source>No requests. People who use your invitation appear here.</source>
        <translation>Keine Anfragen. Wer deine Einladung nutzt, erscheint hier.</translation>
    </message>
    <message>
        <source>My name and photo</source>
        <translation>Mein Name und Foto</translation>
    </message>
    <message>
        <source>Only a backup keeps your identity and your contacts safe.</source>
        <translation>Nur ein Backup sichert deine Identität und deine Kontakte.</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Sicherung erstellen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>Teilen und Namen</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>Gruppenanruf</translation>
    </message>
    <message>
        <source>Rejoin the call</source>
        <translation>Zurück in den Anruf</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SmallCall</name>
    <message>
        <source>Them</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>Anruf zeigen</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>%1 – Sotto</source>
        <translation>%1 – Sotto</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>Gegenüber ist stumm</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundCheck</name>
    <message>
        <source>Hear myself</source>
        <translation>Mich selbst hören</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>Mikrofonpegel</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Test beenden</translation>
    </message>
    <message>
        <source>Hear how you sound to others. Headphones work best.</source>
        <translation>Hör dir an, wie du für andere klingst. Am besten mit Kopfhörern.</translation>
    </message>
    <message>
        <source>That was too loud. Move back, or turn the microphone down.</source>
        <translation>Das war zu laut. Nimm mehr Abstand oder stell das Mikrofon leiser.</translation>
    </message>
    <message>
        <source>Your microphone works. Do you hear yourself?</source>
        <translation>Dein Mikrofon funktioniert. Hörst du dich?</translation>
    </message>
    <message>
        <source>Say something. If the bar stays still, try another microphone.</source>
        <translation>Sag etwas. Bewegt sich der Balken nicht, probiere ein anderes Mikrofon.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundControls</name>
    <message>
        <source>Microphone</source>
        <translation>Mikrofon</translation>
    </message>
    <message>
        <source>Microphone channel</source>
        <translation>Mikrofonkanal</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Lautsprecher</translation>
    </message>
    <message>
        <source>Ring on</source>
        <translation>Klingeln über</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Klingeln</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::StartPage</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Ich habe eine Einladung</translation>
    </message>
    <message>
        <source>Test my sound</source>
        <translation>Ton testen</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>Kontakte importieren</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hallo, %1</translation>
    </message>
    <message>
        <source>To call someone, one of you invites the other. You need to do that only once.</source>
        <translation>Um zu telefonieren, lädt einer von euch den anderen ein. Das ist nur einmal nötig.</translation>
    </message>
    <message>
        <source>Choose a contact to call, or add someone new.</source>
        <translation>Wähle einen Kontakt zum Anrufen oder füge jemanden hinzu.</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>Meine Einladung kopieren</translation>
    </message>
    <message>
        <source>Invite with spoken words</source>
        <translation>Mit gesprochenen Wörtern einladen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TalkKeyPortal</name>
    <message>
        <source>Talk, with push to talk</source>
        <translation>Sprechen, mit Sprechtaste</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Timeline</name>
    <message>
        <source>Delay over time</source>
        <translation>Latenz im Zeitverlauf</translation>
    </message>
    <message>
        <source>▼ Outlier</source>
        <translation>▼ Ausreißer</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TimelineView</name>
    <message>
        <source>None: no stage has taken much longer than usual.</source>
        <translation>Keine: Kein Schritt hat viel länger gedauert als sonst.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Caused by</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Später um</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Tray</name>
    <message>
        <source>Show Sotto</source>
        <translation>Sotto anzeigen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>Nicht stören</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Sotto: calls cannot ring</source>
        <translation>Sotto: nicht erreichbar</translation>
    </message>
    <message>
        <source>Sotto: do not disturb</source>
        <translation>Sotto: Nicht stören</translation>
    </message>
    <message>
        <source>Sotto: calls will ring</source>
        <translation>Sotto: bereit für Anrufe</translation>
    </message>
    <message>
        <source>Sotto: in a call, muted</source>
        <translation>Sotto: im Gespräch, stumm</translation>
    </message>
    <message>
        <source>Sotto: in a call</source>
        <translation>Sotto: im Gespräch</translation>
    </message>
    <message>
        <source>Sotto: incoming call</source>
        <translation>Sotto: eingehender Anruf</translation>
    </message>
    <message>
        <source>Sotto: you missed a call</source>
        <translation>Sotto: Du hast einen Anruf verpasst</translation>
    </message>
    <message>
        <source>Sotto: you have a new message</source>
        <translation>Sotto: Du hast eine neue Nachricht</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TrialView</name>
    <message>
        <source>Make Sotto&apos;s network worse, in each direction, and watch what that does to your call. The other person hears it too. It stops when the call ends.</source>
        <translation>Verschlechtere Sottos Netzwerk in beide Richtungen und beobachte, wie sich das auf deinen Anruf auswirkt. Dein Gegenüber hört es auch. Es endet mit dem Anruf.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Bitratenlimit</translation>
    </message>
    <message>
        <source>%L1 kbit/s</source>
        <translation>%L1 kbit/s</translation>
    </message>
</context>
<context>
    <name>sotto::ui::UnlockPage</name>
    <message>
        <source>Sotto is locked</source>
        <translation>Sotto ist gesperrt</translation>
    </message>
    <message>
        <source>Calls cannot ring until you unlock it.</source>
        <translation>Anrufe klingeln erst, wenn du es entsperrst.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Nobody can reset a passphrase</source>
        <translation>Niemand kann eine Passphrase zurücksetzen</translation>
    </message>
    <message>
        <source>You can start again from a backup or your recovery code. Quit Sotto, give the folder below another name, and start Sotto again. Keep that folder, in case you remember.

%1</source>
        <translation>Du kannst mit einem Backup oder deinem Wiederherstellungscode neu anfangen. Beende Sotto, benenne den unten genannten Ordner um und starte Sotto neu. Behalte den Ordner, falls dir die Passphrase wieder einfällt.

%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>I have forgotten it</source>
        <translation>Ich habe sie vergessen</translation>
    </message>
</context>
<context>
    <name>sotto::ui::WelcomePage</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Welcome to Sotto</source>
        <translation>Willkommen bei Sotto</translation>
    </message>
    <message>
        <source>Check your sound</source>
        <translation>Teste deinen Ton</translation>
    </message>
    <message>
        <source>Private calls, straight from your computer to theirs. There is no account to make.</source>
        <translation>Private Anrufe, direkt von Computer zu Computer. Du brauchst kein Konto.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>The people you invite or call will see it.</source>
        <translation>Alle, die du einlädst oder anrufst, sehen den Namen.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>I have a backup</source>
        <translation>Ich habe ein Backup</translation>
    </message>
    <message>
        <source>I have a recovery code</source>
        <translation>Ich habe einen Wiederherstellungscode</translation>
    </message>
    <message>
        <source>You can change all of this later, also during a call.</source>
        <translation>Du kannst das alles später ändern, auch während eines Anrufs.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Type a name; a nickname will do.</source>
        <translation>Gib einen Namen ein; ein Spitzname reicht.</translation>
    </message>
    <message>
        <source>I use Sotto on another computer</source>
        <translation>Ich nutze Sotto auf einem anderen Computer</translation>
    </message>
</context>
</TS>
