<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made by a language model. No native speaker has reviewed it. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message>
        <source>Calling…</source>
        <translation>Appel…</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>Ça sonne…</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>Appel entrant</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>They have put you on hold</source>
        <translation>Votre correspondant vous a mis en attente</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Connecté</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Occupé</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message>
        <source>Not put through</source>
        <translation>Non abouti</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Connexion perdue</translation>
    </message>
    <message>
        <source>Call ended</source>
        <translation>Appel terminé</translation>
    </message>
    <message>
        <source>Missed, without ringing</source>
        <translation>Manqué, sans sonnerie</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Incoming · %1</source>
        <translation>Entrant · %1</translation>
    </message>
    <message>
        <source>Outgoing · %1</source>
        <translation>Sortant · %1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Has not added you yet</source>
        <translation>Ne vous a pas encore ajouté</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>Bonne connexion</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>Connexion moyenne</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>Mauvaise connexion</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Mesure en cours</translation>
    </message>
    <message>
        <source>No voice from them</source>
        <translation>Aucune voix ne vous parvient</translation>
    </message>
    <message>
        <source>They cannot hear you</source>
        <translation>On ne vous entend pas</translation>
    </message>
    <message>
        <source>Did not get through</source>
        <translation>L’appel n’a pas abouti</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s)</source>
        <translation>
            <numerusform>%1 et %Ln autre</numerusform>
            <numerusform>%1 et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s contact %2</source>
        <translation>%2, contact de %1</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>Appel de groupe · %1</translation>
    </message>
    <message>
        <source>This copy of Sotto cannot protect calls from a later quantum computer.</source>
        <translation>Cette copie de Sotto ne peut pas protéger les appels d’un futur ordinateur quantique.</translation>
    </message>
    <message>
        <source>Their Sotto cannot protect this call from a later quantum computer.</source>
        <translation>Son Sotto ne peut pas protéger cet appel d’un futur ordinateur quantique.</translation>
    </message>
    <message>
        <source>Their Sotto used to protect calls from a later quantum computer, and no longer does.</source>
        <translation>Son Sotto protégeait les appels d’un futur ordinateur quantique, et ne le fait plus.</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>Copy report</source>
        <translation>Copier le rapport</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>Vérifier ma connexion</translation>
    </message>
    <message>
        <source>The report is copied. It names no address and no person.</source>
        <translation>Le rapport est copié. Il ne cite ni adresse ni personne.</translation>
    </message>
    <message>
        <source>Finding servers by name</source>
        <translation>Recherche des serveurs par leur nom</translation>
    </message>
    <message>
        <source>Meeting place</source>
        <translation>Lieu de rencontre</translation>
    </message>
    <message>
        <source>Opening in the router</source>
        <translation>Ouverture dans le routeur</translation>
    </message>
    <message>
        <source>Kind of router</source>
        <translation>Type de routeur</translation>
    </message>
    <message>
        <source>works</source>
        <translation>fonctionne</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ignoré</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1&#xa0;: %2. %3</translation>
    </message>
</context>
<context>
    <name>ElsewhereText</name>
    <message>
        <source>You are in a call with %1 on %2.</source>
        <translation>Vous êtes en appel avec %1 sur %2.</translation>
    </message>
    <message>
        <source>Move it here</source>
        <translation>Le prendre ici</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>As the file says, or else UTF-8</source>
        <translation>Celui qu’indique le fichier, sinon UTF-8</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Encodage du texte</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Private calls with no server and no account.</source>
        <translation>Des appels privés, sans serveur ni compte.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>The folder that holds your keys.</source>
        <translation>Le dossier qui contient vos clés.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>DOSSIER</translation>
    </message>
    <message>
        <source>Use this address alone.</source>
        <translation>N’utiliser que cette adresse.</translation>
    </message>
    <message>
        <source>IP:PORT</source>
        <translation>IP:PORT</translation>
    </message>
    <message>
        <source>light, dark or contrast, instead of the setting.</source>
        <translation>light, dark ou contrast, à la place du thème choisi.</translation>
    </message>
    <message>
        <source>SHADE</source>
        <translation>THÈME</translation>
    </message>
    <message>
        <source>Start in the tray, or minimised.</source>
        <translation>Démarrer dans la zone de notification, ou en fenêtre réduite.</translation>
    </message>
    <message>
        <source>Tell the open window to: %1.</source>
        <translation>Envoyer une action à la fenêtre ouverte : %1.</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>ACTION</translation>
    </message>
    <message>
        <source>LINK</source>
        <translation>LIEN</translation>
    </message>
    <message>
        <source>An invitation to open.</source>
        <translation>Une invitation à ouvrir.</translation>
    </message>
    <message>
        <source>[LINK]</source>
        <translation>[LIEN]</translation>
    </message>
    <message>
        <source>--profile needs a folder.</source>
        <translation>--profile attend un dossier.</translation>
    </message>
    <message>
        <source>--theme is light, dark or contrast.</source>
        <translation>--theme attend light, dark ou contrast.</translation>
    </message>
    <message>
        <source>--do takes one of: %1.</source>
        <translation>--do attend l’une de ces valeurs : %1.</translation>
    </message>
    <message>
        <source>Besides options, Sotto takes only a link that begins with sotto:.</source>
        <translation>En dehors des options, Sotto n’accepte qu’un lien commençant par sotto:.</translation>
    </message>
    <message>
        <source>Sotto&apos;s window is not open with this profile.</source>
        <translation>La fenêtre de Sotto n’est pas ouverte avec ce profil.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, but does not respond.</source>
        <translation>Sotto est ouvert avec ce profil, mais ne répond pas.</translation>
    </message>
</context>
<context>
    <name>MessageQuestions</name>
    <message>
        <source>Delete this message?</source>
        <translation>Supprimer ce message&#xa0;?</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. They keep their copy.</source>
        <translation>Il sera définitivement supprimé de cet ordinateur. L’autre personne garde sa copie.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete all messages with %1?</source>
        <translation>Supprimer tous les messages avec %1&#xa0;?</translation>
    </message>
    <message>
        <source>They are deleted from this computer for good. Backups that you have made still hold them.</source>
        <translation>Ils seront définitivement supprimés de cet ordinateur. Vos sauvegardes existantes les contiennent encore.</translation>
    </message>
    <message>
        <source>Open %1?</source>
        <translation>Ouvrir %1&#xa0;?</translation>
    </message>
    <message>
        <source>Your browser will open this address, and the site will see where you are on the internet.</source>
        <translation>Votre navigateur ouvrira cette adresse, et le site verra où vous êtes sur Internet.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Aucun navigateur n’a pu être lancé.</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. If it is already on its way, it may still arrive.</source>
        <translation>Il est supprimé définitivement de cet ordinateur. S&apos;il est déjà en route, il peut encore arriver.</translation>
    </message>
</context>
<context>
    <name>Node</name>
    <message>
        <source>That is not your current passphrase.</source>
        <translation>Ce n’est pas votre phrase secrète actuelle.</translation>
    </message>
    <message>
        <source>Sotto is locked.</source>
        <translation>Sotto est verrouillé.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>Sotto se connecte&#xa0;; réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; is working.</source>
        <translation>Le micro «&#xa0;%1&#xa0;» fonctionne.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; is working.</source>
        <translation>Le haut-parleur «&#xa0;%1&#xa0;» fonctionne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; works at only %2 kHz, as Bluetooth headsets do while their microphone is in use, so voices sound dull.</source>
        <translation>«&#xa0;%1&#xa0;» ne fonctionne qu’à %2 kHz, comme les casques Bluetooth quand leur micro est utilisé&#xa0;: les voix sont donc étouffées.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; gives only silence: check its mute switch and the system&apos;s sound and privacy settings.</source>
        <translation>Le micro «&#xa0;%1&#xa0;» ne capte que du silence&#xa0;: vérifiez son bouton de sourdine et les paramètres de son et de confidentialité du système.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; does not respond.</source>
        <translation>L’appareil audio «&#xa0;%1&#xa0;» ne répond pas.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; has gone; the call goes on, and you will hear it again when it returns.</source>
        <translation>Le haut-parleur «&#xa0;%1&#xa0;» est déconnecté&#xa0;; l’appel continue, et vous l’entendrez dès son retour.</translation>
    </message>
    <message>
        <source>%1 You cannot hear the call.</source>
        <translation>%1 Vous ne pouvez pas entendre l’appel.</translation>
    </message>
    <message>
        <source>More than one sound device matches &quot;%1&quot;: &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>Plusieurs appareils audio correspondent à «&#xa0;%1&#xa0;»&#xa0;: «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>No microphone was found.</source>
        <translation>Aucun micro n’a été trouvé.</translation>
    </message>
    <message>
        <source>No sound device was found to play on.</source>
        <translation>Aucune sortie audio n’a été trouvée.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; was not found.</source>
        <translation>Le micro «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; was not found.</source>
        <translation>Le haut-parleur «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has no channel %2.</source>
        <translation>Le micro «&#xa0;%1&#xa0;» n’a pas de canal %2.</translation>
    </message>
    <message>
        <source>You declined the call.</source>
        <translation>Vous avez refusé l’appel.</translation>
    </message>
    <message>
        <source>You cancelled the call.</source>
        <translation>Vous avez annulé l’appel.</translation>
    </message>
    <message>
        <source>You hung up.</source>
        <translation>Vous avez raccroché.</translation>
    </message>
    <message>
        <source>The phone that answered does not belong to the person in the link, so the call was not put through.</source>
        <translation>Le téléphone qui a répondu n’appartient pas à la personne du lien&#xa0;: l’appel n’a donc pas été établi.</translation>
    </message>
    <message>
        <source>The call ended because the other phone stopped receiving your voice.</source>
        <translation>L’appel a pris fin, car l’autre téléphone ne recevait plus votre voix.</translation>
    </message>
    <message>
        <source>The other side hung up.</source>
        <translation>Votre correspondant a raccroché.</translation>
    </message>
    <message>
        <source>You missed a call.</source>
        <translation>Vous avez manqué un appel.</translation>
    </message>
    <message>
        <source>The other phone is busy; try again later.</source>
        <translation>L’autre téléphone est occupé&#xa0;; réessayez plus tard.</translation>
    </message>
    <message>
        <source>The other phone rang, but nobody answered.</source>
        <translation>L’autre téléphone a sonné, mais personne n’a répondu.</translation>
    </message>
    <message>
        <source>This link does not let you ring; ask its owner for a new one.</source>
        <translation>Ce lien ne vous permet pas d’appeler&#xa0;; demandez-en un nouveau à son propriétaire.</translation>
    </message>
    <message>
        <source>You are not among their contacts, so their phone did not ring; you have left a request to become one.</source>
        <translation>Vous n’êtes pas dans ses contacts, son téléphone n’a donc pas sonné&#xa0;; vous lui avez laissé une demande de contact.</translation>
    </message>
    <message>
        <source>The call was declined.</source>
        <translation>L’appel a été refusé.</translation>
    </message>
    <message>
        <source>Voice is passing both ways again.</source>
        <translation>La voix passe de nouveau dans les deux sens.</translation>
    </message>
    <message>
        <source>You can hear the other side, but your voice is not reaching them.</source>
        <translation>Vous entendez votre correspondant, mais votre voix ne lui parvient pas.</translation>
    </message>
    <message>
        <source>The other side&apos;s voice is not reaching you.</source>
        <translation>La voix de votre correspondant ne vous parvient pas.</translation>
    </message>
    <message>
        <source>No answer at the known addresses; still looking.</source>
        <translation>Pas de réponse aux adresses connues&#xa0;; la recherche continue.</translation>
    </message>
    <message>
        <source>The other phone was found, but did not ring; try again.</source>
        <translation>L’autre téléphone a été trouvé, mais n’a pas sonné&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>The call was answered, but your voice did not reach the other side.</source>
        <translation>L’appel a été pris, mais votre voix n’est pas parvenue à votre correspondant.</translation>
    </message>
    <message>
        <source>The call was answered, but the other side&apos;s voice did not reach you.</source>
        <translation>L’appel a été pris, mais la voix de votre correspondant ne vous est pas parvenue.</translation>
    </message>
    <message>
        <source>You are already in a call.</source>
        <translation>Vous avez déjà un appel en cours.</translation>
    </message>
    <message>
        <source>The other phone was not reached in ten minutes. If its owner did enter the reply code, your two networks need a relay.</source>
        <translation>L’autre téléphone n’a pas pu être joint en dix minutes. Si son propriétaire a bien saisi le code de réponse, il faut un relais entre vos deux réseaux.</translation>
    </message>
    <message>
        <source>The other phone did not come to the rendezvous. It may be closed or not use the rendezvous, or your two networks may need a relay.</source>
        <translation>L’autre téléphone n’est pas venu au point de rencontre. Il est peut-être éteint ou ne l’utilise pas, ou bien il faut un relais entre vos deux réseaux.</translation>
    </message>
    <message>
        <source>It did not ring: do not disturb was on.</source>
        <translation>Pas de sonnerie&#xa0;: «&#xa0;Ne pas déranger&#xa0;» était activé.</translation>
    </message>
    <message>
        <source>It did not ring: this contact is muted.</source>
        <translation>Pas de sonnerie&#xa0;: elle est coupée pour ce contact.</translation>
    </message>
    <message>
        <source>It did not ring: you were busy.</source>
        <translation>Pas de sonnerie&#xa0;: votre ligne était occupée.</translation>
    </message>
    <message>
        <source>The other side is reached only through relays, so it can be pinged at the tunnel and call layers alone.</source>
        <translation>Votre correspondant n’est joignable que par des relais&#xa0;: le ping n’est possible qu’aux couches tunnel et appel.</translation>
    </message>
    <message>
        <source>You have no contact named %1, and this is no sotto: link.</source>
        <translation>Vous n’avez aucun contact nommé %1, et ce n’est pas un lien sotto:.</translation>
    </message>
    <message>
        <source>This is your own link; give it to the person who should call you.</source>
        <translation>C’est votre propre lien&#xa0;; donnez-le à la personne qui doit vous appeler.</translation>
    </message>
    <message>
        <source>This link does not say where its phone is; ask its owner for a new one.</source>
        <translation>Ce lien n’indique pas où se trouve son téléphone&#xa0;; demandez-en un nouveau à son propriétaire.</translation>
    </message>
    <message>
        <source>This link names a peer but no phone, so it cannot be called.</source>
        <translation>Ce lien désigne un pair, mais aucun téléphone&#xa0;: impossible de l’appeler.</translation>
    </message>
    <message>
        <source>That name has records, but no phone.</source>
        <translation>Ce nom a des enregistrements, mais pas de téléphone.</translation>
    </message>
    <message>
        <source>That name leads to your own phone.</source>
        <translation>Ce nom mène à votre propre téléphone.</translation>
    </message>
    <message>
        <source>Nobody answered at the link&apos;s address: the other phone may be closed, behind a firewall or router, or somewhere else by now. Send its owner your own link as a reply, or both turn on the rendezvous or add a relay.</source>
        <translation>Personne n’a répondu à l’adresse du lien&#xa0;: l’autre téléphone est peut-être éteint, derrière un pare-feu ou un routeur, ou désormais ailleurs. Envoyez votre propre lien en réponse à son propriétaire, ou bien activez tous les deux le point de rencontre ou ajoutez un relais.</translation>
    </message>
    <message>
        <source>No relay answered, so the other phone could not be looked for; check your network, and that you have a relay and it is running (a friends-only phone calls nobody without one).</source>
        <translation>Aucun relais n’a répondu&#xa0;: impossible de chercher l’autre téléphone. Vérifiez votre réseau, et que vous avez un relais en marche (sans relais, un téléphone réservé aux amis n’appelle personne).</translation>
    </message>
    <message>
        <source>The relays answered, but none of them could find the other phone; it may be closed, or linked to no relay of theirs.</source>
        <translation>Les relais ont répondu, mais aucun n’a trouvé l’autre téléphone&#xa0;; il est peut-être éteint, ou n’est lié à aucun de leurs relais.</translation>
    </message>
    <message>
        <source>The relays know the other phone, but no connection to it came about; it may have just gone offline.</source>
        <translation>Les relais connaissent l’autre téléphone, mais la connexion n’a pas abouti&#xa0;; il vient peut-être de se déconnecter.</translation>
    </message>
    <message>
        <source>The other phone was found, but no secure connection came about; try again.</source>
        <translation>L’autre téléphone a été trouvé, mais la connexion sécurisée n’a pas abouti&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>The other phone does not know this link; ask its owner for a new one.</source>
        <translation>L’autre téléphone ne connaît pas ce lien&#xa0;; demandez-en un nouveau à son propriétaire.</translation>
    </message>
    <message>
        <source>The other phone closed the connection.</source>
        <translation>L’autre téléphone a fermé la connexion.</translation>
    </message>
    <message>
        <source>The other phone was restarted.</source>
        <translation>L’autre téléphone a redémarré.</translation>
    </message>
    <message>
        <source>The connection to the other phone was lost; check the network and try again.</source>
        <translation>La connexion avec l’autre téléphone a été perdue&#xa0;; vérifiez le réseau et réessayez.</translation>
    </message>
    <message>
        <source>A contact needs a name.</source>
        <translation>Un contact doit avoir un nom.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or a zone&apos;s id.</source>
        <translation>Le nom d’un contact ne peut être ni un lien ni un identifiant de zone.</translation>
    </message>
    <message>
        <source>You have a record named %1 already.</source>
        <translation>Vous avez déjà un enregistrement nommé %1.</translation>
    </message>
    <message>
        <source>Your contact %1 has another key, so this may be somebody else; choose another name, or remove that contact first.</source>
        <translation>Votre contact %1 a une autre clé&#xa0;: il s’agit peut-être de quelqu’un d’autre. Choisissez un autre nom, ou supprimez d’abord ce contact.</translation>
    </message>
    <message>
        <source>You have no contact named %1.</source>
        <translation>Vous n’avez aucun contact nommé %1.</translation>
    </message>
    <message>
        <source>You know nobody named %1.</source>
        <translation>Vous ne connaissez personne du nom de %1.</translation>
    </message>
    <message>
        <source>Several people call themselves %1; give the fingerprint.</source>
        <translation>Plusieurs personnes se font appeler %1&#xa0;; indiquez l’empreinte.</translation>
    </message>
    <message>
        <source>This is a safety number or fingerprint, which is only for comparing; ask for an invitation, which begins with sotto:.</source>
        <translation>Ceci est un numéro de sécurité ou une empreinte, qui ne sert qu’à comparer&#xa0;; demandez une invitation, qui commence par sotto:.</translation>
    </message>
    <message>
        <source>This link names a relay or device, but no person.</source>
        <translation>Ce lien désigne un relais ou un appareil, pas une personne.</translation>
    </message>
    <message>
        <source>This is your own invitation; give it to the person who should call you.</source>
        <translation>C’est votre propre invitation&#xa0;; donnez-la à la personne qui doit vous appeler.</translation>
    </message>
    <message>
        <source>This invitation&apos;s identity has been revoked; ask for a new one.</source>
        <translation>L’identité de cette invitation a été révoquée&#xa0;; demandez une nouvelle invitation.</translation>
    </message>
    <message>
        <source>An identity can have at most 100,000 contacts.</source>
        <translation>Une identité peut avoir au plus 100 000 contacts.</translation>
    </message>
    <message>
        <source>At most 1000 contacts can be public.</source>
        <translation>Au plus 1000 contacts peuvent être publics.</translation>
    </message>
    <message>
        <source>At most 100,000 people can be blocked.</source>
        <translation>Au plus 100 000 personnes peuvent être bloquées.</translation>
    </message>
    <message>
        <source>Your identity has been restored on another device, and calls now go there; choose it again here to take them back.</source>
        <translation>Votre identité a été restaurée sur un autre appareil, qui reçoit désormais les appels&#xa0;; choisissez-la de nouveau ici pour les récupérer.</translation>
    </message>
    <message>
        <source>This profile has no identity named %1.</source>
        <translation>Ce profil n’a aucune identité nommée %1.</translation>
    </message>
    <message>
        <source>Several identities are named %1; give its id.</source>
        <translation>Plusieurs identités s’appellent %1&#xa0;; indiquez l’identifiant.</translation>
    </message>
    <message>
        <source>A profile can have at most 100 identities.</source>
        <translation>Un profil peut avoir au plus 100 identités.</translation>
    </message>
    <message>
        <source>This profile has that identity already.</source>
        <translation>Ce profil a déjà cette identité.</translation>
    </message>
    <message>
        <source>An identity needs a name.</source>
        <translation>Une identité doit avoir un nom.</translation>
    </message>
    <message>
        <source>This profile has an identity named %1 already.</source>
        <translation>Ce profil a déjà une identité nommée %1.</translation>
    </message>
    <message>
        <source>That identity has been revoked.</source>
        <translation>Cette identité a été révoquée.</translation>
    </message>
    <message>
        <source>Part of this link is missing; copy the whole of it again.</source>
        <translation>Ce lien est incomplet&#xa0;; copiez-le de nouveau en entier.</translation>
    </message>
    <message>
        <source>This link is mistyped or damaged; copy it again or ask for a new one.</source>
        <translation>Ce lien est mal saisi ou endommagé&#xa0;; copiez-le de nouveau ou demandez-en un autre.</translation>
    </message>
    <message>
        <source>This is not a Sotto link, which begins with &quot;sotto:&quot;.</source>
        <translation>Ce n’est pas un lien Sotto&#xa0;: ceux-ci commencent par «&#xa0;sotto:&#xa0;».</translation>
    </message>
    <message>
        <source>This text is too long; paste only the link.</source>
        <translation>Ce texte est trop long&#xa0;; ne collez que le lien.</translation>
    </message>
    <message>
        <source>This text holds more than one link; paste only the one you mean.</source>
        <translation>Ce texte contient plusieurs liens&#xa0;; ne collez que celui qui vous intéresse.</translation>
    </message>
    <message>
        <source>This link was made by a newer version of Sotto; update Sotto to use it.</source>
        <translation>Ce lien vient d’une version plus récente de Sotto&#xa0;; mettez Sotto à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>This link was not put together correctly; ask for a new one.</source>
        <translation>Ce lien est mal formé&#xa0;; demandez-en un nouveau.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact.</source>
        <translation>L’étiquette %1 appartient à un contact.</translation>
    </message>
    <message>
        <source>%1 cannot be a label.</source>
        <translation>%1 ne peut pas servir d’étiquette.</translation>
    </message>
    <message>
        <source>That expiry has passed already.</source>
        <translation>Cette date d’expiration est déjà passée.</translation>
    </message>
    <message>
        <source>A zone can have at most 1000 labels besides its contacts.</source>
        <translation>Une zone peut avoir au plus 1000 étiquettes en plus de ses contacts.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact; remove that, or make it private.</source>
        <translation>L’étiquette %1 appartient à un contact&#xa0;; supprimez-le ou rendez-le privé.</translation>
    </message>
    <message>
        <source>You have added no such record under %1.</source>
        <translation>Vous n’avez ajouté aucun enregistrement de ce genre sous %1.</translation>
    </message>
    <message>
        <source>A recovery code has 64 letters and digits, and this has %1.</source>
        <translation>Un code de récupération compte 64 lettres et chiffres&#xa0;; celui-ci en a %1.</translation>
    </message>
    <message>
        <source>This recovery code is mistyped; compare it character by character.</source>
        <translation>Ce code de récupération est mal saisi&#xa0;; vérifiez-le caractère par caractère.</translation>
    </message>
    <message>
        <source>This is not a vCard file; export your contacts as .vcf and try that.</source>
        <translation>Ce n’est pas un fichier vCard&#xa0;; exportez vos contacts au format .vcf et réessayez.</translation>
    </message>
    <message>
        <source>That person has left no request.</source>
        <translation>Cette personne n’a laissé aucune demande.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this card.</source>
        <translation>Le fichier s’arrête au milieu de cette carte.</translation>
    </message>
    <message>
        <source>The file %1 holds no passphrase.</source>
        <translation>Le fichier %1 ne contient aucune phrase secrète.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no backup, so it was not replaced.</source>
        <translation>Le fichier %1 existe et n’est pas une sauvegarde&#xa0;: il n’a donc pas été remplacé.</translation>
    </message>
    <message>
        <source>The backup %1 has another passphrase or identity, so it was not replaced; choose another name.</source>
        <translation>La sauvegarde %1 a une autre phrase secrète ou une autre identité&#xa0;: elle n’a donc pas été remplacée. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>It did not ring: there had been too many calls in a row.</source>
        <translation>Pas de sonnerie&#xa0;: il y a eu trop d’appels d’affilée.</translation>
    </message>
    <message>
        <source>A node takes at most 16 workers.</source>
        <translation>Un nœud accepte au plus 16 fils auxiliaires.</translation>
    </message>
    <message>
        <source>A node takes at most 256 peers.</source>
        <translation>Un nœud accepte au plus 256 pairs.</translation>
    </message>
    <message>
        <source>Peer %1 cannot be used. %2</source>
        <translation>Le pair %1 est inutilisable. %2</translation>
    </message>
    <message>
        <source>The link of peer %1 has no address; ask its owner for a new one.</source>
        <translation>Le lien du pair %1 n’a pas d’adresse&#xa0;; demandez-en un nouveau à son propriétaire.</translation>
    </message>
    <message>
        <source>Sotto is running with the profile %1 already; close it, or use another.</source>
        <translation>Sotto est déjà ouvert avec le profil %1&#xa0;; fermez-le ou utilisez un autre profil.</translation>
    </message>
    <message>
        <source>A link needs a fixed port, and port 0 means any free one.</source>
        <translation>Un lien exige un port fixe, or le port 0 désigne n’importe quel port libre.</translation>
    </message>
    <message>
        <source>This link has no address; ask its owner for a new one.</source>
        <translation>Ce lien n’a pas d’adresse&#xa0;; demandez-en un nouveau à son propriétaire.</translation>
    </message>
    <message>
        <source>This is your own link; the reply code is the other person&apos;s.</source>
        <translation>C’est votre propre lien&#xa0;; le code de réponse est celui de l’autre personne.</translation>
    </message>
    <message>
        <source>Line %1 of %2 cannot be used. %3</source>
        <translation>La ligne %1 de %2 est inutilisable. %3</translation>
    </message>
    <message>
        <source>%1 has more than the 16 entries that are allowed.</source>
        <translation>%1 dépasse les 16 entrées autorisées.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a group&apos;s address, not one computer&apos;s.</source>
        <translation>«&#xa0;%1&#xa0;» est l’adresse d’un groupe, pas celle d’un ordinateur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address, with or without a port.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse IP, avec ou sans port.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain STUN server; use a stun: one.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un serveur STUN simple&#xa0;; utilisez une adresse stun:.</translation>
    </message>
    <message>
        <source>A node takes at most 4 STUN servers and 4 public addresses.</source>
        <translation>Un nœud accepte au plus 4 serveurs STUN et 4 adresses publiques.</translation>
    </message>
    <message>
        <source>A friends-only node dials nobody that it finds, so it cannot use the local network&apos;s beacons, the rendezvous or the seed list.</source>
        <translation>Un nœud réservé aux amis ne contacte pas ceux qu’il découvre&#xa0;: il ne peut donc utiliser ni les balises du réseau local, ni le point de rencontre, ni la liste d’amorçage.</translation>
    </message>
    <message>
        <source>%1 names no host for the rendezvous.</source>
        <translation>%1 n’indique aucun hôte pour le point de rencontre.</translation>
    </message>
    <message>
        <source>That identity is in use; switch to another first.</source>
        <translation>Cette identité est active&#xa0;; passez d’abord à une autre.</translation>
    </message>
    <message>
        <source>Nothing was revoked.</source>
        <translation>Rien n’a été révoqué.</translation>
    </message>
    <message>
        <source>There is no voice to measure yet.</source>
        <translation>Il n’y a pas encore de voix à mesurer.</translation>
    </message>
    <message>
        <source>The call could not be dialled.</source>
        <translation>L’appel n’a pas pu être lancé.</translation>
    </message>
    <message>
        <source>The call was given up before it was answered.</source>
        <translation>L’appel a été abandonné avant d’être pris.</translation>
    </message>
    <message>
        <source>The name could not be looked up; check the name, and that you have a working relay.</source>
        <translation>La recherche du nom a échoué&#xa0;; vérifiez le nom, et que vous avez un relais en marche.</translation>
    </message>
    <message>
        <source>No way to the other phone was found: it is closed, or a router or firewall stands between you; try a relay that you both use.</source>
        <translation>Aucun chemin vers l’autre téléphone&#xa0;: il est éteint, ou un routeur ou un pare-feu vous sépare&#xa0;; essayez un relais commun.</translation>
    </message>
    <message>
        <source>The other phone was reached, but no secure connection came about; try again.</source>
        <translation>L’autre téléphone a été joint, mais la connexion sécurisée n’a pas abouti&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>The other phone was reached, but did not ring: it is busy, or does not take your calls.</source>
        <translation>L’autre téléphone a été joint, mais n’a pas sonné&#xa0;: il est occupé ou n’accepte pas vos appels.</translation>
    </message>
    <message>
        <source>The network worked, but the call was not answered.</source>
        <translation>Le réseau a fonctionné, mais personne n’a répondu.</translation>
    </message>
    <message>
        <source>The call was answered, but voice did not pass both ways; a firewall may block one direction, so try TCP or a relay.</source>
        <translation>L’appel a été pris, mais la voix n’est pas passée dans les deux sens&#xa0;; un pare-feu en bloque peut-être un&#xa0;: essayez TCP ou un relais.</translation>
    </message>
    <message>
        <source>Your computer stalls, so %1 % of the voice is missing; close programs that keep it busy.</source>
        <translation>Votre ordinateur se fige par moments&#xa0;: il manque %1&#xa0;% de la voix. Fermez les programmes qui le ralentissent.</translation>
    </message>
    <message>
        <source>Their computer stalls, so %1 % of the voice is missing; ask them to close programs that keep it busy.</source>
        <translation>L’ordinateur de votre correspondant se fige par moments&#xa0;: il manque %1&#xa0;% de la voix. Demandez-lui de fermer les programmes qui le ralentissent.</translation>
    </message>
    <message>
        <source>The network from them to you loses or holds up packets, so %1 % of their voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>De votre correspondant vers vous, le réseau perd ou retarde des paquets&#xa0;: il manque %1&#xa0;% de sa voix. En Wi-Fi, mieux vaut se rapprocher du routeur ou utiliser un câble.</translation>
    </message>
    <message>
        <source>The network from you to them loses or holds up packets, so %1 % of your voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>De vous vers votre correspondant, le réseau perd ou retarde des paquets&#xa0;: il manque %1&#xa0;% de votre voix. En Wi-Fi, mieux vaut se rapprocher du routeur ou utiliser un câble.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; try a direct call, or a relay that is nearer.</source>
        <translation>La voix met %1 ms, dont %2 dans le réseau qui vous sépare&#xa0;; essayez un appel direct ou un relais plus proche.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; unless you are far apart, stop downloads and leave any VPN.</source>
        <translation>La voix met %1 ms, dont %2 dans le réseau qui vous sépare&#xa0;; à moins d’être très éloignés, arrêtez les téléchargements et coupez tout VPN.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for packets that the network between you delivers unevenly; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>La voix met %1 ms, dont %2 à attendre des paquets que le réseau livre irrégulièrement&#xa0;; en Wi-Fi, mieux vaut se rapprocher du routeur ou utiliser un câble.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them filling long packets for a narrow line; stop uploads, and turn Save data off at both ends.</source>
        <translation>La voix met %1 ms, dont %2 à remplir de longs paquets pour une ligne à faible débit&#xa0;; arrêtez les envois de fichiers et désactivez «&#xa0;Économiser les données&#xa0;» des deux côtés.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in your sound device; try a wired one instead of Bluetooth.</source>
        <translation>La voix met %1 ms, dont %2 dans votre appareil audio&#xa0;; essayez un appareil filaire plutôt que Bluetooth.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in their sound device; they could try a wired one instead of Bluetooth.</source>
        <translation>La voix met %1 ms, dont %2 dans l’appareil audio de votre correspondant&#xa0;; il pourrait essayer un appareil filaire plutôt que Bluetooth.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for your computer; close programs that keep it busy.</source>
        <translation>La voix met %1 ms, dont %2 à attendre votre ordinateur&#xa0;; fermez les programmes qui le ralentissent.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for their computer; ask them to close programs that keep it busy.</source>
        <translation>La voix met %1 ms, dont %2 à attendre l’ordinateur de votre correspondant&#xa0;; demandez-lui de fermer les programmes qui le ralentissent.</translation>
    </message>
    <message>
        <source>The call is on hold.</source>
        <translation>L’appel est en attente.</translation>
    </message>
    <message>
        <source>The connection broke off; check the network at both ends, and call again.</source>
        <translation>La connexion a été coupée&#xa0;; vérifiez le réseau des deux côtés, puis rappelez.</translation>
    </message>
    <message>
        <source>Voice has stopped passing: the network is down at one end, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>La voix ne passe plus&#xa0;: le réseau est coupé d’un côté, ou l’ordinateur de votre correspondant est figé&#xa0;; vérifiez votre connexion et patientez un instant.</translation>
    </message>
    <message>
        <source>The whole delay is not known: the call is too young, or a sound device is missing.</source>
        <translation>Le délai total est inconnu&#xa0;: l’appel est trop récent, ou il manque un appareil audio.</translation>
    </message>
    <message>
        <source>Nothing is wrong: the voice takes about %1 ms, and hardly any of it is missing.</source>
        <translation>Tout va bien&#xa0;: la voix met environ %1 ms, et il n’en manque presque rien.</translation>
    </message>
    <message>
        <source>A label cannot be empty.</source>
        <translation>Une étiquette ne peut pas être vide.</translation>
    </message>
    <message>
        <source>A label cannot hold a dot.</source>
        <translation>Une étiquette ne peut pas contenir de point.</translation>
    </message>
    <message>
        <source>A label can have at most 63 bytes.</source>
        <translation>Une étiquette peut faire au plus 63 octets.</translation>
    </message>
    <message>
        <source>A name can have at most 32 labels.</source>
        <translation>Un nom peut avoir au plus 32 étiquettes.</translation>
    </message>
    <message>
        <source>The name leads on into DNS, which Sotto never asks.</source>
        <translation>Ce nom renvoie au DNS, que Sotto n’interroge jamais.</translation>
    </message>
    <message>
        <source>The delegation under %1 is not valid.</source>
        <translation>La délégation sous %1 n’est pas valide.</translation>
    </message>
    <message>
        <source>The name leads round in a circle.</source>
        <translation>Ce nom forme une boucle.</translation>
    </message>
    <message>
        <source>%1 has a critical record of a kind that this Sotto does not know.</source>
        <translation>%1 a un enregistrement critique d’un type que cette version de Sotto ne connaît pas.</translation>
    </message>
    <message>
        <source>There is no record under %1.</source>
        <translation>Il n’y a aucun enregistrement sous %1.</translation>
    </message>
    <message>
        <source>The records under %1 contradict each other.</source>
        <translation>Les enregistrements sous %1 se contredisent.</translation>
    </message>
    <message>
        <source>%1 is no zone, so there is no %2 in it.</source>
        <translation>%1 n’est pas une zone, et ne contient donc pas %2.</translation>
    </message>
    <message>
        <source>The records of %1 would take more than 2048 bytes.</source>
        <translation>Les enregistrements de %1 dépasseraient 2048 octets.</translation>
    </message>
    <message>
        <source>A NICK record belongs under the label @.</source>
        <translation>Un enregistrement NICK se place sous l’étiquette @.</translation>
    </message>
    <message>
        <source>The label @ cannot lead to another zone or name.</source>
        <translation>L’étiquette @ ne peut pas mener à une autre zone ni à un autre nom.</translation>
    </message>
    <message>
        <source>A delegation or redirect must be the only record of %1, but for one shadow.</source>
        <translation>Une délégation ou une redirection doit être le seul enregistrement de %1, hormis un enregistrement de réserve (shadow).</translation>
    </message>
    <message>
        <source>%1 is not an IPv6 address, such as 2001:db8::1.</source>
        <translation>%1 n’est pas une adresse IPv6, comme 2001:db8::1.</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address, such as 192.0.2.1.</source>
        <translation>%1 n’est pas une adresse IPv4, comme 192.0.2.1.</translation>
    </message>
    <message>
        <source>A PHONE record takes a sotto: link, or GNUnet&apos;s LINE-PEER.</source>
        <translation>Un enregistrement PHONE attend un lien sotto: ou le format LINE-PEER de GNUnet.</translation>
    </message>
    <message>
        <source>A redirect must end in .+ for this zone, or in a zone&apos;s id.</source>
        <translation>Une redirection doit se terminer par .+ pour cette zone, ou par un identifiant de zone.</translation>
    </message>
    <message>
        <source>A BOX takes a protocol, a port, a type and a value, as in: 6 443 TXT hello.</source>
        <translation>Un BOX attend un protocole, un port, un type et une valeur, par exemple&#xa0;: 6 443 TXT bonjour.</translation>
    </message>
    <message>
        <source>%1 is not a record type; there are PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A and AAAA.</source>
        <translation>%1 n’est pas un type d’enregistrement&#xa0;; les types sont PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A et AAAA.</translation>
    </message>
    <message>
        <source>A record needs a value.</source>
        <translation>Un enregistrement doit avoir une valeur.</translation>
    </message>
    <message>
        <source>An expiry is a span such as 30m, 12h, 7d or 4w, a date such as 2030-01-31, or never.</source>
        <translation>L’expiration est une durée comme 30m, 12h, 7d ou 4w, une date comme 2030-01-31, ou never (jamais).</translation>
    </message>
    <message>
        <source>This computer&apos;s clock differs from the relays&apos; by about %1 h, and names work only within an hour; check the date and time.</source>
        <translation>L’horloge de cet ordinateur diffère d’environ %1 h de celle des relais, or les noms ne tolèrent qu’une heure d’écart&#xa0;; vérifiez la date et l’heure.</translation>
    </message>
    <message>
        <source>You have no contact or record named %1.</source>
        <translation>Vous n’avez aucun contact ni enregistrement nommé %1.</translation>
    </message>
    <message>
        <source>The zone of %1 has no valid key.</source>
        <translation>La zone de %1 n’a pas de clé valide.</translation>
    </message>
    <message>
        <source>The records of %1 have expired, unless this computer&apos;s clock is wrong.</source>
        <translation>Les enregistrements de %1 ont expiré, à moins que cet ordinateur ne soit pas à l’heure.</translation>
    </message>
    <message>
        <source>The records of %1 cannot be read.</source>
        <translation>Les enregistrements de %1 sont illisibles.</translation>
    </message>
    <message>
        <source>That identity has been revoked, and may be in the wrong hands; ask its owner for a new invitation.</source>
        <translation>Cette identité a été révoquée et est peut-être entre de mauvaises mains&#xa0;; demandez une nouvelle invitation à son propriétaire.</translation>
    </message>
    <message>
        <source>PKEY (ECDSA) zones are not supported; Sotto uses EDKEY (EdDSA) zones only.</source>
        <translation>Les zones PKEY (ECDSA) ne sont pas prises en charge&#xa0;; Sotto n’utilise que des zones EDKEY (EdDSA).</translation>
    </message>
    <message>
        <source>A zone&apos;s id has 58 characters and begins with 000g05; this one is cut short or mistyped.</source>
        <translation>Un identifiant de zone compte 58 caractères et commence par 000g05&#xa0;; celui-ci est tronqué ou mal saisi.</translation>
    </message>
    <message>
        <source>This is not a GNUnet ego file, which has 36 bytes and lies in the folder identity/egos.</source>
        <translation>Ce n’est pas un fichier ego de GNUnet&#xa0;: ceux-ci font 36 octets et se trouvent dans le dossier identity/egos.</translation>
    </message>
    <message>
        <source>A phone cannot both echo its caller and speak a file.</source>
        <translation>Un téléphone ne peut pas à la fois renvoyer l’écho de l’appelant et lire un fichier.</translation>
    </message>
    <message>
        <source>The sound file to speak and the one to write are the same file.</source>
        <translation>Le fichier audio à lire et celui à écrire sont le même fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no port from 1 to 65535 after its colon.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de port entre 1 et 65535 après le deux-points.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name or an IP address.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nom d’hôte ni une adresse IP.</translation>
    </message>
    <message>
        <source>The STUN server %1 was not found; check its name and your network.</source>
        <translation>Le serveur STUN %1 est introuvable&#xa0;; vérifiez son nom et votre réseau.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so others can reach Sotto over UDP alone.</source>
        <translation>Un autre programme occupe le port TCP %1&#xa0;: Sotto n’est donc joignable qu’en UDP.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened (%2).</source>
        <translation>Impossible d’ouvrir l’appareil audio «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pipe, and Sotto needs an ordinary sound file.</source>
        <translation>«&#xa0;%1&#xa0;» est un tube, or Sotto a besoin d’un fichier audio ordinaire.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be written (%2).</source>
        <translation>Impossible d’écrire le fichier audio «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; does not exist.</source>
        <translation>Le fichier audio «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a sound file.</source>
        <translation>«&#xa0;%1&#xa0;» est un dossier, pas un fichier audio.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be read (%2).</source>
        <translation>Impossible de lire le fichier audio «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound file that Sotto can read, such as WAV, FLAC or Ogg.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fichier audio que Sotto sait lire, comme WAV, FLAC ou Ogg.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; holds no sound.</source>
        <translation>Le fichier audio «&#xa0;%1&#xa0;» ne contient aucun son.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has a sample rate of %2 Hz, outside 1 to 768 kHz.</source>
        <translation>Le fichier audio «&#xa0;%1&#xa0;» est échantillonné à %2 Hz, hors de la plage de 1 à 768 kHz.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has reached its limit of 12 hours.</source>
        <translation>Le fichier audio «&#xa0;%1&#xa0;» a atteint sa limite de 12 heures.</translation>
    </message>
    <message>
        <source>Port %1 is already in use, by another program or another copy of Sotto.</source>
        <translation>Le port %1 est déjà utilisé par un autre programme ou une autre instance de Sotto.</translation>
    </message>
    <message>
        <source>Cannot listen on %1, which is not an address of this computer.</source>
        <translation>Impossible d’écouter sur %1, qui n’est pas une adresse de cet ordinateur.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 (%2).</source>
        <translation>Impossible d’écouter sur %1 (%2).</translation>
    </message>
    <message>
        <source>More was written to the pipe than it had room for.</source>
        <translation>Le tube a reçu plus de données qu’il ne pouvait en contenir.</translation>
    </message>
    <message>
        <source>Nothing waits on that port at the other end; start &quot;pipe --open&quot; there first.</source>
        <translation>Rien n’attend sur ce port à l’autre bout&#xa0;; lancez-y d’abord «&#xa0;pipe --open&#xa0;».</translation>
    </message>
    <message>
        <source>The other end closed the pipe before it had everything.</source>
        <translation>L’autre bout a fermé le tube avant d’avoir tout reçu.</translation>
    </message>
    <message>
        <source>The sender stopped before the end, so the data is incomplete.</source>
        <translation>L’expéditeur s’est arrêté avant la fin&#xa0;: les données sont incomplètes.</translation>
    </message>
    <message>
        <source>The pipe was closed here before its end.</source>
        <translation>Le tube a été fermé ici avant la fin.</translation>
    </message>
    <message>
        <source>There is no call whose other end could be pinged.</source>
        <translation>Aucun appel en cours pour envoyer un ping.</translation>
    </message>
    <message>
        <source>That name has no %1 record.</source>
        <translation>Ce nom n’a pas d’enregistrement %1.</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short; try another copy.</source>
        <translation>Cette sauvegarde est endommagée ou tronquée&#xa0;; essayez une autre copie.</translation>
    </message>
    <message>
        <source>A backup needs a passphrase.</source>
        <translation>Une sauvegarde doit avoir une phrase secrète.</translation>
    </message>
    <message>
        <source>This backup is empty; try another copy.</source>
        <translation>Cette sauvegarde est vide&#xa0;; essayez une autre copie.</translation>
    </message>
    <message>
        <source>This is not a Sotto backup.</source>
        <translation>Ce n’est pas une sauvegarde Sotto.</translation>
    </message>
    <message>
        <source>This backup is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>Cette sauvegarde vient d’une version plus récente de Sotto&#xa0;; mettez Sotto à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>There is too little free memory to use a passphrase.</source>
        <translation>Il n’y a pas assez de mémoire libre pour utiliser une phrase secrète.</translation>
    </message>
    <message>
        <source>That is not this backup&apos;s passphrase.</source>
        <translation>Ce n’est pas la phrase secrète de cette sauvegarde.</translation>
    </message>
    <message>
        <source>The profile %1 is locked by another program.</source>
        <translation>Le profil %1 est verrouillé par un autre programme.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be saved because the disk is full.</source>
        <translation>Impossible d’enregistrer le profil %1&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be used: %2.</source>
        <translation>Le profil %1 est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file %1 has more than %2 bytes, which is too much for its kind.</source>
        <translation>Le fichier %1 dépasse %2 octets, ce qui est trop pour ce type de fichier.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: %2.</source>
        <translation>Impossible de lire le fichier %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file %1 cannot be written: %2.</source>
        <translation>Impossible d’écrire le fichier %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>Le profil %1 vient d’une version plus récente de Sotto&#xa0;; mettez Sotto à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>A profile cannot be made in %1: %2.</source>
        <translation>Impossible de créer un profil dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The profile %1 needs its passphrase.</source>
        <translation>Le profil %1 demande sa phrase secrète.</translation>
    </message>
    <message>
        <source>That is not this profile&apos;s passphrase.</source>
        <translation>Ce n’est pas la phrase secrète de ce profil.</translation>
    </message>
    <message>
        <source>This profile is not stored, so it cannot have a passphrase.</source>
        <translation>Ce profil n’est pas enregistré&#xa0;: il ne peut donc pas avoir de phrase secrète.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile and would be locked out of it; close it first.</source>
        <translation>Sotto est ouvert avec ce profil et n’y aurait plus accès&#xa0;; fermez-le d’abord.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address and port like 192.0.2.1:4000 or [::1]:4000.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse avec port, comme 192.0.2.1:4000 ou [::1]:4000.</translation>
    </message>
    <message>
        <source>The port in &quot;%1&quot; is not a number from 0 to 65535.</source>
        <translation>Le port de «&#xa0;%1&#xa0;» n’est pas un nombre entre 0 et 65535.</translation>
    </message>
    <message>
        <source>The other phone was found, but not by enough ways with no relay in common; both ends need a relay for each share.</source>
        <translation>L’autre téléphone a été trouvé, mais pas par assez de chemins sans relais commun&#xa0;; il faut aux deux bouts un relais par part.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so nothing was sent to the other phone. Hiding takes one relay of yours that is running, and for each further hop another on a different network.</source>
        <translation>Votre adresse n’a pas pu être masquée, donc rien n’a été envoyé à l’autre téléphone. Il faut un de vos relais en marche et, pour chaque saut de plus, un autre sur un réseau différent.</translation>
    </message>
    <message>
        <source>A circuit has at most 3 hops.</source>
        <translation>Un circuit compte au plus 3 sauts.</translation>
    </message>
    <message>
        <source>A packet is split into at most 3 shares.</source>
        <translation>Un paquet est divisé en 3 parts au plus.</translation>
    </message>
    <message>
        <source>A call can be hidden or split, but not both.</source>
        <translation>Un appel peut être masqué ou divisé, mais pas les deux.</translation>
    </message>
    <message>
        <source>A relay cannot hide its address.</source>
        <translation>Un relais ne peut pas masquer son adresse.</translation>
    </message>
    <message>
        <source>A node that hides its address shows it to nobody but its first relay, so it cannot use beacons, port mapping, STUN, the rendezvous, reply codes, a public address or a QUIC port, or relay for contacts.</source>
        <translation>Un nœud qui masque son adresse ne la montre qu’à son premier relais&#xa0;: il ne peut utiliser ni balises, ni ouverture de port, ni STUN, ni point de rencontre, ni codes de réponse, ni adresse publique, ni port QUIC, ni relayer pour ses contacts.</translation>
    </message>
    <message>
        <source>A node that uses UDP or TCP alone cannot have a QUIC port.</source>
        <translation>Un nœud qui n’utilise que UDP ou TCP ne peut pas avoir de port QUIC.</translation>
    </message>
    <message>
        <source>This build of Sotto has no QUIC.</source>
        <translation>Cette version de Sotto n’a pas QUIC.</translation>
    </message>
    <message>
        <source>QUIC needs a port of its own, and %1 is the node&apos;s.</source>
        <translation>QUIC a besoin de son propre port, et %1 est celui du nœud.</translation>
    </message>
    <message>
        <source>Sotto is not allowed to listen on port %1; ports below 1024 need a privilege.</source>
        <translation>Sotto n’a pas le droit d’écouter sur le port %1&#xa0;; les ports inférieurs à 1024 demandent un privilège.</translation>
    </message>
    <message>
        <source>There is no encoding named &quot;%1&quot;; one such name is windows-1252.</source>
        <translation>Aucun encodage ne s’appelle «&#xa0;%1&#xa0;»&#xa0;; windows-1252 est un nom valable.</translation>
    </message>
    <message>
        <source>Line %1 is not text in the encoding %2.</source>
        <translation>La ligne %1 n’est pas du texte dans l’encodage %2.</translation>
    </message>
    <message>
        <source>The backup %1 holds what this profile lacks, so it was not replaced; restore it first, or choose another name.</source>
        <translation>La sauvegarde %1 contient des éléments absents de ce profil et n’a pas été remplacée&#xa0;; restaurez-la d’abord ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A circuit has from 1 to 3 hops.</source>
        <translation>Un circuit compte de 1 à 3 sauts.</translation>
    </message>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>Vous pouvez avoir 32 relais au plus.</translation>
    </message>
    <message>
        <source>This profile hides its address. %1</source>
        <translation>Ce profil masque son adresse. %1</translation>
    </message>
    <message>
        <source>The file %1 exists and is no report of this kind, so it was not replaced; choose another name.</source>
        <translation>Le fichier %1 existe et n’est pas un rapport de ce type&#xa0;; il n’a pas été remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, which keeps the passphrase the same: &quot;iconv -f windows-1252 -t UTF-8&quot; converts a file that an earlier Sotto took, or &quot;-f UTF-16LE&quot; or &quot;-f UTF-16BE&quot; if it has two bytes for each letter.</source>
        <translation>%2 Enregistrez %1 en UTF-8, ce qui ne change pas la phrase secrète&#xa0;: &quot;iconv -f windows-1252 -t UTF-8&quot; convertit un fichier qu’un ancien Sotto acceptait, ou &quot;-f UTF-16LE&quot; ou &quot;-f UTF-16BE&quot; s’il a deux octets par lettre.</translation>
    </message>
    <message>
        <source>No vCard was found. %1</source>
        <translation>Aucune vCard n’a été trouvée. %1</translation>
    </message>
    <message>
        <source>Its link names a contact who has not signed it, so it replaces nothing.</source>
        <translation>Son lien désigne un contact qui ne l’a pas signé&#xa0;; il ne remplace donc rien.</translation>
    </message>
    <message>
        <source>The file %1 holds something other than an export of these contacts, so it was not replaced; choose another name.</source>
        <translation>Le fichier %1 contient autre chose qu’un export de ces contacts et n’a pas été remplacé&#xa0;; choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A relay or router dropped their voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>Un relais ou un routeur a rejeté sa voix tout en laissant passer d’autres paquets&#xa0;; il en manque %1 %. Sotto évite ce chemin s’il en a un autre.</translation>
    </message>
    <message>
        <source>A relay or router dropped your voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>Un relais ou un routeur a rejeté votre voix tout en laissant passer d’autres paquets&#xa0;; il en manque %1 %. Sotto évite ce chemin s’il en a un autre.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which their voice did not reach you; check the network at both ends, and call again.</source>
        <translation>La connexion s’est rompue après %1 s sans que sa voix vous parvienne&#xa0;; vérifiez le réseau des deux côtés et rappelez.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which your voice did not reach them; check the network at both ends, and call again.</source>
        <translation>La connexion s’est rompue après %1 s sans que votre voix lui parvienne&#xa0;; vérifiez le réseau des deux côtés et rappelez.</translation>
    </message>
    <message>
        <source>Their voice has not reached you for %1 s: the network is down or blocks it, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>Sa voix ne vous parvient plus depuis %1 s&#xa0;: le réseau est coupé ou la bloque, ou son ordinateur est figé&#xa0;; vérifiez votre connexion et patientez.</translation>
    </message>
    <message>
        <source>Your voice has not reached them for %1 s, though theirs reaches you: a router, firewall or relay drops it; wait a moment, or try another network.</source>
        <translation>Votre voix ne lui parvient plus depuis %1 s, alors que la sienne vous parvient&#xa0;: un routeur, un pare-feu ou un relais la rejette&#xa0;; patientez ou essayez un autre réseau.</translation>
    </message>
    <message>
        <source>For %1 s their voice did not reach you at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>Pendant %1 s, sa voix ne vous est pas parvenue du tout&#xa0;: le chemin était coupé ou la rejetait, ou un ordinateur était figé.</translation>
    </message>
    <message>
        <source>For %1 s your voice did not reach them at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>Pendant %1 s, votre voix ne lui est pas parvenue du tout&#xa0;: le chemin était coupé ou la rejetait, ou un ordinateur était figé.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no recording of Sotto&apos;s, so it was not replaced; choose another name.</source>
        <translation>Le fichier %1 existe et n’est pas un enregistrement de Sotto&#xa0;; il n’a pas été remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The earlier recording is kept as %1.</source>
        <translation>L’enregistrement précédent est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>The profile %1 is damaged.</source>
        <translation>Le profil %1 est endommagé.</translation>
    </message>
    <message>
        <source>The file %1 is not a Sotto profile.</source>
        <translation>Le fichier %1 n’est pas un profil Sotto.</translation>
    </message>
    <message>
        <source>The profile %1 is empty.</source>
        <translation>Le profil %1 est vide.</translation>
    </message>
    <message>
        <source>There is too little free memory to read the file %1.</source>
        <translation>Il n’y a pas assez de mémoire libre pour lire le fichier %1.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, or name its encoding (on the command line, with --encoding NAME).</source>
        <translation>%2 Enregistrez %1 en UTF-8 ou indiquez son encodage (en ligne de commande, avec --encoding NOM).</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8.</source>
        <translation>%2 Enregistrez %1 en UTF-8.</translation>
    </message>
    <message>
        <source>The file %1 cannot be kept under another name in its folder: %2.</source>
        <translation>Le fichier %1 ne peut pas être conservé sous un autre nom dans son dossier&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is gone.</source>
        <translation>Le profil %1 a disparu.</translation>
    </message>
    <message>
        <source>%1 Sotto has a last good copy, which &quot;sotto-cli restore --last-good&quot; puts in its place.</source>
        <translation>%1 Sotto a une dernière copie intacte, que «&#xa0;sotto-cli restore --last-good&#xa0;» met à sa place.</translation>
    </message>
    <message>
        <source>%1 Move its folder away, then restore a backup or start afresh.</source>
        <translation>%1 Déplacez son dossier, puis restaurez une sauvegarde ou repartez de zéro.</translation>
    </message>
    <message>
        <source>There is no profile in %1.</source>
        <translation>Il n’y a pas de profil dans %1.</translation>
    </message>
    <message>
        <source>The profile is whole, so it was not replaced.</source>
        <translation>Le profil est intact&#xa0;; il n’a pas été remplacé.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile; close it first.</source>
        <translation>Sotto fonctionne avec ce profil&#xa0;; fermez-le d’abord.</translation>
    </message>
    <message>
        <source>The profile has been given a new passphrase; start Sotto again.</source>
        <translation>Le profil a reçu une nouvelle phrase secrète&#xa0;; relancez Sotto.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, and would not obey new privacy settings; close it first.</source>
        <translation>Sotto fonctionne avec ce profil et ne suivrait pas de nouveaux réglages de vie privée&#xa0;; fermez-le d’abord.</translation>
    </message>
    <message>
        <source>Its %1 is not text in the encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>Son champ %1 n’est pas du texte dans l’encodage %2&#xa0;; indiquez le bon (en ligne de commande, avec --encoding NAME).</translation>
    </message>
    <message>
        <source>Its %1 is in the unknown encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>Son champ %1 a l’encodage inconnu %2&#xa0;; indiquez le bon (en ligne de commande, avec --encoding NAME).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not connected, so this call uses &quot;%2&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas branché&#xa0;; cet appel utilise donc «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This computer&apos;s sound server (PipeWire or PulseAudio) does not answer; restart it, or log out and in again.</source>
        <translation>Le serveur de son de cet ordinateur (PipeWire ou PulseAudio) ne répond pas&#xa0;; redémarrez-le, ou fermez puis rouvrez votre session.</translation>
    </message>
    <message>
        <source>Their microphone is disconnected, so you cannot hear them.</source>
        <translation>Son microphone est déconnecté, vous ne pouvez donc pas l’entendre.</translation>
    </message>
    <message>
        <source>Their speaker is disconnected, so they cannot hear you.</source>
        <translation>Son haut-parleur est déconnecté, votre correspondant ne vous entend donc pas.</translation>
    </message>
    <message>
        <source>Their headset or sound device is disconnected, so you cannot hear each other.</source>
        <translation>Son casque ou son appareil audio est déconnecté, vous ne pouvez donc pas vous entendre.</translation>
    </message>
    <message>
        <source>Their sound is connected again.</source>
        <translation>Son appareil audio est de nouveau connecté.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has gone; you will be heard again when it returns.</source>
        <translation>Le microphone «&#xa0;%1&#xa0;» a disparu&#xa0;; on vous entendra de nouveau à son retour.</translation>
    </message>
    <message>
        <source>%1 You cannot be heard; check the system&apos;s sound and privacy settings.</source>
        <translation>%1 On ne vous entend pas&#xa0;; vérifiez les réglages de son et de confidentialité du système.</translation>
    </message>
    <message>
        <source>The other phone seems to be off. Sotto goes on trying.</source>
        <translation>L’autre téléphone semble éteint. Sotto continue d’essayer.</translation>
    </message>
    <message>
        <source>The other phone is on, but no connection has come about yet. Sotto goes on trying.</source>
        <translation>L’autre téléphone est allumé, mais la connexion n’est pas encore établie. Sotto continue d’essayer.</translation>
    </message>
    <message>
        <source>You are offline: nothing on the internet answers this computer. Check your network, or sign in to it.</source>
        <translation>Vous êtes hors ligne&#xa0;: rien sur internet ne répond à cet ordinateur. Vérifiez votre réseau, ou identifiez-vous-y.</translation>
    </message>
    <message>
        <source>This is still being tried.</source>
        <translation>L’essai est encore en cours.</translation>
    </message>
    <message>
        <source>The router forwards a port to this computer.</source>
        <translation>Le routeur redirige un port vers cet ordinateur.</translation>
    </message>
    <message>
        <source>The router forwards no port. Most calls get through without one.</source>
        <translation>Le routeur ne redirige aucun port. La plupart des appels s’en passent.</translation>
    </message>
    <message>
        <source>The router forwards a port, but another router stands in front of it.</source>
        <translation>Le routeur redirige un port, mais un autre routeur se trouve devant lui.</translation>
    </message>
    <message>
        <source>This computer has a public address of its own.</source>
        <translation>Cet ordinateur a sa propre adresse publique.</translation>
    </message>
    <message>
        <source>The router shows everyone the same port, so calls can get through it.</source>
        <translation>Le routeur montre le même port à tous, les appels peuvent donc passer.</translation>
    </message>
    <message>
        <source>Too few have seen this computer from outside to tell.</source>
        <translation>Trop peu ont vu cet ordinateur de l’extérieur pour le dire.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name: the rendezvous is off or out of reach, no relay answered, and neither did the contact whose name it is.</source>
        <translation>Personne n’a pu être interrogé sur ce nom&#xa0;: le lieu de rencontre est désactivé ou inaccessible, et ni un relais ni le contact concerné n’a répondu.</translation>
    </message>
    <message>
        <source>That person has published nothing that could be found; their phone may have been off for long, or its clock be wrong.</source>
        <translation>Cette personne n’a rien publié de trouvable&#xa0;; son téléphone est peut-être éteint depuis longtemps, ou son horloge est fausse.</translation>
    </message>
    <message>
        <source>No public record named %1 was found; it may be private, or to be had only while its owner&apos;s computer is on.</source>
        <translation>Aucun enregistrement public nommé %1 n’a été trouvé&#xa0;; il est peut-être privé, ou disponible seulement quand l’ordinateur de son propriétaire est allumé.</translation>
    </message>
    <message>
        <source>The other phone seems to be on, but your two networks let no call through.</source>
        <translation>L’autre téléphone semble allumé, mais vos deux réseaux ne laissent passer aucun appel.</translation>
    </message>
    <message>
        <source>The other phone seems to be off, or Sotto is not open on it.</source>
        <translation>L’autre téléphone semble éteint, ou Sotto n’y est pas ouvert.</translation>
    </message>
    <message>
        <source>The other phone did not answer: it may be off, or on another network.</source>
        <translation>L’autre téléphone n’a pas répondu&#xa0;: il est peut-être éteint, ou sur un autre réseau.</translation>
    </message>
    <message>
        <source>The other phone could not be looked for, since nothing answers this computer.</source>
        <translation>L’autre téléphone n’a pas pu être cherché, car rien ne répond à cet ordinateur.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so the call was not made.</source>
        <translation>Votre adresse n’a pas pu être masquée, l’appel n’a donc pas été passé.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name just now.</source>
        <translation>Personne n’a pu être interrogé sur ce nom pour l’instant.</translation>
    </message>
    <message>
        <source>This computer&apos;s date or time seems to be wrong by about %1 h.</source>
        <translation>La date ou l’heure de cet ordinateur semble fausse d’environ %1 h.</translation>
    </message>
    <message>
        <source>You can hear them, but they cannot hear you.</source>
        <translation>Vous l’entendez, mais on ne vous entend pas.</translation>
    </message>
    <message>
        <source>Their voice is not getting through to you.</source>
        <translation>Sa voix ne vous parvient pas.</translation>
    </message>
    <message>
        <source>The call was answered, but they could not hear you.</source>
        <translation>L’appel a été pris, mais on ne vous entendait pas.</translation>
    </message>
    <message>
        <source>The call was answered, but their voice did not get through.</source>
        <translation>L’appel a été pris, mais sa voix n’est pas passée.</translation>
    </message>
    <message>
        <source>This link is not a person&apos;s invitation.</source>
        <translation>Ce lien n’est pas l’invitation d’une personne.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or an ID.</source>
        <translation>Le nom d’un contact ne peut être ni un lien ni un identifiant.</translation>
    </message>
    <message>
        <source>%1 is not a person, so there is no %2 to find there.</source>
        <translation>%1 n’est pas une personne, il n’y a donc pas de %2 à y trouver.</translation>
    </message>
    <message>
        <source>That ID is cut short, mistyped or not one of Sotto&apos;s.</source>
        <translation>Cet identifiant est tronqué, mal saisi ou n’est pas de Sotto.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so calls may fail on some networks.</source>
        <translation>Un autre programme occupe le port TCP %1, les appels peuvent donc échouer sur certains réseaux.</translation>
    </message>
    <message>
        <source>Spoken invitations need the public meeting place, which is off.</source>
        <translation>Les invitations orales ont besoin du lieu de rencontre public, qui est désactivé.</translation>
    </message>
    <message>
        <source>That picture has more than 250 megapixels.</source>
        <translation>Cette image dépasse 250 mégapixels.</translation>
    </message>
    <message>
        <source>That file was not found.</source>
        <translation>Ce fichier est introuvable.</translation>
    </message>
    <message>
        <source>That file could not be read as a JPEG or PNG picture.</source>
        <translation>Ce fichier n’a pas pu être lu comme image JPEG ou PNG.</translation>
    </message>
    <message>
        <source>This build of Sotto cannot make photos.</source>
        <translation>Cette version de Sotto ne peut pas créer de photos.</translation>
    </message>
    <message>
        <source>The other phone has been found.</source>
        <translation>L’autre téléphone a été trouvé.</translation>
    </message>
    <message>
        <source>The other phone is on, but your two networks let no call through. Try another network, or have one of you ask the router to let calls in.</source>
        <translation>L’autre téléphone est allumé, mais vos deux réseaux ne laissent passer aucun appel. Essayez un autre réseau, ou que l’un de vous demande au routeur de laisser entrer les appels.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word of an invitation; ask them to spell it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot d’invitation&#xa0;; demandez qu’on vous l’épelle.</translation>
    </message>
    <message>
        <source>An invitation has eight words, and this has %1.</source>
        <translation>Une invitation compte huit mots, et il y en a ici %1.</translation>
    </message>
    <message>
        <source>No invitation has these words; check them and their order, or ask for new ones.</source>
        <translation>Aucune invitation n’a ces mots&#xa0;; vérifiez-les ainsi que leur ordre, ou demandez-en d’autres.</translation>
    </message>
    <message>
        <source>These words are more than a day old; ask for new ones.</source>
        <translation>Ces mots ont plus d’un jour&#xa0;; demandez-en d’autres.</translation>
    </message>
    <message>
        <source>The invitation could not be left at the meeting place; try again, or send the link.</source>
        <translation>L’invitation n’a pas pu être déposée au lieu de rencontre&#xa0;; réessayez, ou envoyez le lien.</translation>
    </message>
    <message>
        <source>A spoken invitation needs the rendezvous, which is off.</source>
        <translation>Une invitation orale a besoin du lieu de rencontre, qui est désactivé.</translation>
    </message>
    <message>
        <source>A spoken invitation would show your address, which is hidden; use a link instead.</source>
        <translation>Une invitation orale montrerait votre adresse, qui est masquée&#xa0;; utilisez plutôt un lien.</translation>
    </message>
    <message>
        <source>A photo can have at most 24 kB.</source>
        <translation>Une photo ne peut dépasser 24 ko.</translation>
    </message>
    <message>
        <source>The public meeting place is turned off.</source>
        <translation>Le lieu de rencontre public est désactivé.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s first addresses were looked up.</source>
        <translation>Les premières adresses du lieu de rencontre ont été trouvées.</translation>
    </message>
    <message>
        <source>None of the meeting place&apos;s first addresses could be looked up. Check that this computer is on the internet.</source>
        <translation>Aucune des premières adresses du lieu de rencontre n’a été trouvée. Vérifiez que cet ordinateur a accès à internet.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s names lead into a private network. You may have to sign in to this network first.</source>
        <translation>Les noms du lieu de rencontre mènent à un réseau privé. Vous devez peut-être d’abord vous identifier sur ce réseau.</translation>
    </message>
    <message>
        <source>The meeting place answers, and this phone listens for calls there.</source>
        <translation>Le lieu de rencontre répond, et ce téléphone y attend les appels.</translation>
    </message>
    <message>
        <source>No way into the meeting place is known.</source>
        <translation>Aucun accès au lieu de rencontre n’est connu.</translation>
    </message>
    <message>
        <source>Nothing at the meeting place answers. This network may block UDP, or want you to sign in.</source>
        <translation>Rien ne répond au lieu de rencontre. Ce réseau bloque peut-être UDP, ou demande de s’identifier.</translation>
    </message>
    <message>
        <source>The meeting place answers, but takes no notes.</source>
        <translation>Le lieu de rencontre répond, mais n’accepte aucune note.</translation>
    </message>
    <message>
        <source>The router is not asked to let calls in.</source>
        <translation>Il n’est pas demandé au routeur de laisser entrer les appels.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, but the forwarded port lets calls in.</source>
        <translation>Le routeur montre un port différent à chaque ordinateur, mais le port redirigé laisse entrer les appels.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, so calls get through only if the other person&apos;s router lets them in.</source>
        <translation>Le routeur montre un port différent à chaque ordinateur, les appels ne passent donc que si le routeur de l’autre personne les laisse entrer.</translation>
    </message>
    <message>
        <source>There is nothing to send: the text is empty.</source>
        <translation>Il n’y a rien à envoyer&#xa0;: le texte est vide.</translation>
    </message>
    <message>
        <source>A text has at most 4,000 characters, and this one has %1.</source>
        <translation>Un texte compte au plus 4 000 caractères, et celui-ci en a %1.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8.</source>
        <translation>Le texte n’est pas de l’UTF-8 valide.</translation>
    </message>
    <message>
        <source>There is nothing to send: the recording is empty.</source>
        <translation>Il n’y a rien à envoyer&#xa0;: l’enregistrement est vide.</translation>
    </message>
    <message>
        <source>A voice message lasts at most three minutes.</source>
        <translation>Un message vocal dure au plus trois minutes.</translation>
    </message>
    <message>
        <source>200 messages wait for this person already. Delete some, or wait until they have arrived.</source>
        <translation>200 messages attendent déjà cette personne. Supprimez-en ou attendez qu’ils soient arrivés.</translation>
    </message>
    <message>
        <source>There is no room for more messages. Delete some old ones first.</source>
        <translation>Il n’y a plus de place pour d’autres messages. Supprimez-en d’abord d’anciens.</translation>
    </message>
    <message>
        <source>There is no such message.</source>
        <translation>Ce message n’existe pas.</translation>
    </message>
    <message>
        <source>That message has not arrived yet.</source>
        <translation>Ce message n’est pas encore arrivé.</translation>
    </message>
    <message>
        <source>The file %1 exists, so it was not replaced; choose another name.</source>
        <translation>Le fichier %1 existe et n’a pas été remplacé&#xa0;; choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This person was removed from your contacts.</source>
        <translation>Cette personne a été retirée de vos contacts.</translation>
    </message>
    <message>
        <source>You have blocked this person.</source>
        <translation>Vous avez bloqué cette personne.</translation>
    </message>
    <message>
        <source>This person has given up that identity.</source>
        <translation>Cette personne a renoncé à cette identité.</translation>
    </message>
    <message>
        <source>Their Sotto has no room for more messages.</source>
        <translation>Son Sotto n’a plus de place pour d’autres messages.</translation>
    </message>
    <message>
        <source>They have not added you as a contact yet.</source>
        <translation>Cette personne ne vous a pas encore ajouté à ses contacts.</translation>
    </message>
    <message>
        <source>Their Sotto takes no messages. It may need an update.</source>
        <translation>Son Sotto n’accepte pas de messages. Il faut peut-être le mettre à jour.</translation>
    </message>
    <message>
        <source>It did not ring: the call did not get through to your computer.</source>
        <translation>Cela n’a pas sonné&#xa0;: votre ordinateur était injoignable.</translation>
    </message>
    <message>
        <source>Voice messages can be recorded and played once the call is over.</source>
        <translation>Les messages vocaux peuvent être enregistrés et écoutés après l’appel.</translation>
    </message>
    <message>
        <source>There is no speaker to play it on. Check the sound settings.</source>
        <translation>Il n’y a pas de haut-parleur pour l’écouter. Vérifiez les paramètres du son.</translation>
    </message>
    <message>
        <source>Nothing was recorded. Check the microphone in the sound settings.</source>
        <translation>Rien n’a été enregistré. Vérifiez le microphone dans les paramètres du son.</translation>
    </message>
    <message>
        <source>It was to be sent with your address hidden, and the Sotto that runs now does not hide it.</source>
        <translation>Il devait être envoyé en masquant votre adresse, et le Sotto en cours ne la masque pas.</translation>
    </message>
    <message>
        <source>Sotto has stopped sending it. It may have been left for them before that, and may still arrive.</source>
        <translation>Sotto a cessé de l&apos;envoyer. Il a peut-être été déposé avant et peut encore arriver.</translation>
    </message>
    <message>
        <source>The sender is no longer sending it.</source>
        <translation>L&apos;expéditeur ne l&apos;envoie plus.</translation>
    </message>
    <message>
        <source>It was a group call.</source>
        <translation>C&apos;était un appel de groupe.</translation>
    </message>
    <message>
        <source>A call has at most eight people.</source>
        <translation>Un appel compte au plus huit personnes.</translation>
    </message>
    <message>
        <source>Their Sotto has no group calls. It needs an update.</source>
        <translation>Son Sotto n&apos;a pas d&apos;appels de groupe. Il faut le mettre à jour.</translation>
    </message>
    <message>
        <source>The Sotto of %1 has no group calls. It needs an update.</source>
        <translation>Le Sotto de %1 n&apos;a pas d&apos;appels de groupe. Il faut le mettre à jour.</translation>
    </message>
    <message>
        <source>They are in the call already, or are being rung.</source>
        <translation>Cette personne est déjà dans l&apos;appel, ou son téléphone sonne.</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>%1 n&apos;a pas été ajouté(e). %2</translation>
    </message>
    <message>
        <source>That can be done once the call has been answered.</source>
        <translation>Ce sera possible une fois l&apos;appel décroché.</translation>
    </message>
    <message>
        <source>A hidden call cannot be merged with another.</source>
        <translation>Un appel masqué ne peut pas être fusionné avec un autre.</translation>
    </message>
    <message>
        <source>The call has been merged with your other call.</source>
        <translation>L&apos;appel a été fusionné avec votre autre appel.</translation>
    </message>
    <message>
        <source>You have handed the call on.</source>
        <translation>Vous avez transféré l&apos;appel.</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>Tous les autres sont partis.</translation>
    </message>
    <message>
        <source>You were removed from the call.</source>
        <translation>Vous avez été retiré(e) de l&apos;appel.</translation>
    </message>
    <message>
        <source>Only the one who brought them, or who started the call, can remove them.</source>
        <translation>Seule la personne qui l&apos;a invitée ou qui a lancé l&apos;appel peut la retirer.</translation>
    </message>
    <message>
        <source>That call is over, or does not let you back in.</source>
        <translation>Cet appel est terminé, ou ne vous laisse pas revenir.</translation>
    </message>
    <message>
        <source>Sotto goes on passing the call between the others, without hearing it. Keep it open until they have finished.</source>
        <translation>Sotto continue de faire passer l&apos;appel entre les autres, sans l&apos;entendre. Laissez-le ouvert jusqu&apos;à la fin.</translation>
    </message>
    <message>
        <source>A group needs a name that no contact has.</source>
        <translation>Il faut au groupe un nom qu&apos;aucun contact ne porte.</translation>
    </message>
    <message>
        <source>A group has two to seven of your contacts.</source>
        <translation>Un groupe compte de deux à sept de vos contacts.</translation>
    </message>
    <message>
        <source>You can save at most 200 groups.</source>
        <translation>Vous pouvez enregistrer au plus 200 groupes.</translation>
    </message>
    <message>
        <source>You have no group named %1.</source>
        <translation>Vous n&apos;avez pas de groupe nommé %1.</translation>
    </message>
    <message>
        <source>The call was taken on another of your computers.</source>
        <translation>L’appel a été pris sur un autre de vos ordinateurs.</translation>
    </message>
    <message>
        <source>The call has moved to another of your computers.</source>
        <translation>L’appel est passé sur un autre de vos ordinateurs.</translation>
    </message>
    <message>
        <source>None of your other computers has a call that can be moved.</source>
        <translation>Aucun de vos autres ordinateurs n’a d’appel qui puisse être déplacé.</translation>
    </message>
    <message>
        <source>The call could not be moved here.</source>
        <translation>L’appel n’a pas pu être déplacé ici.</translation>
    </message>
    <message>
        <source>That computer has been removed by its owner, so the call was ended.</source>
        <translation>Cet ordinateur a été retiré par son propriétaire, l’appel a donc pris fin.</translation>
    </message>
    <message>
        <source>This computer is no longer one of yours, so it can neither call nor be called; link it again, or enter your recovery code.</source>
        <translation>Cet ordinateur ne fait plus partie des vôtres et ne peut ni appeler ni être appelé&#xa0;; associez-le de nouveau, ou saisissez votre code de récupération.</translation>
    </message>
    <message>
        <source>This computer has not yet found the one that it is to join; keep both on, and let both be reached from other networks.</source>
        <translation>Cet ordinateur n’a pas encore trouvé celui qu’il doit rejoindre&#xa0;; laissez les deux allumés et joignables depuis d’autres réseaux.</translation>
    </message>
    <message>
        <source>Only your main computer can do that; to make this one the main computer, enter your recovery code.</source>
        <translation>Seul votre ordinateur principal peut le faire&#xa0;; pour que celui-ci le devienne, saisissez votre code de récupération.</translation>
    </message>
    <message>
        <source>You can have five computers; remove one first.</source>
        <translation>Vous pouvez avoir cinq ordinateurs&#xa0;; retirez-en un d’abord.</translation>
    </message>
    <message>
        <source>None of your computers is called %1.</source>
        <translation>Aucun de vos ordinateurs ne s’appelle %1.</translation>
    </message>
    <message>
        <source>A computer cannot remove itself; choose one of the others.</source>
        <translation>Un ordinateur ne peut pas se retirer lui-même&#xa0;; choisissez l’un des autres.</translation>
    </message>
    <message>
        <source>Computers cannot be linked while your address is hidden.</source>
        <translation>Il est impossible d’associer des ordinateurs tant que votre adresse est masquée.</translation>
    </message>
    <message>
        <source>This computer is one of yours already.</source>
        <translation>Cet ordinateur fait déjà partie des vôtres.</translation>
    </message>
    <message>
        <source>That is not a linking code, which has twelve letters and digits in three groups.</source>
        <translation>Ce n’est pas un code d’association, qui compte douze lettres et chiffres en trois groupes.</translation>
    </message>
    <message>
        <source>The code was wrong, and can no longer be used; start again with a new one.</source>
        <translation>Le code était faux et ne peut plus servir&#xa0;; recommencez avec un nouveau.</translation>
    </message>
    <message>
        <source>Nobody entered the code in time; start again with a new one.</source>
        <translation>Personne n’a saisi le code à temps&#xa0;; recommencez avec un nouveau.</translation>
    </message>
    <message>
        <source>No computer is showing that code; check it, and that the two are on one network or can both be reached from outside.</source>
        <translation>Aucun ordinateur n’affiche ce code&#xa0;; vérifiez-le, et que les deux sont sur le même réseau ou joignables de l’extérieur.</translation>
    </message>
    <message>
        <source>The words were not confirmed, so nothing was linked.</source>
        <translation>Les mots n’ont pas été confirmés, rien n’a donc été associé.</translation>
    </message>
    <message>
        <source>The other computer stopped answering; start again with a new code.</source>
        <translation>L’autre ordinateur ne répond plus&#xa0;; recommencez avec un nouveau code.</translation>
    </message>
    <message>
        <source>The computer of %1 used to protect calls from quantum computers, and no longer does; ask them whether they have changed to an older Sotto.</source>
        <translation>L’ordinateur de %1 protégeait les appels des ordinateurs quantiques et ne le fait plus&#xa0;; demandez-lui s’il utilise un Sotto plus ancien.</translation>
    </message>
    <message>
        <source>Your computer %1 used to protect what it sends from quantum computers, and no longer does; update Sotto there, or link it again.</source>
        <translation>Votre ordinateur %1 protégeait ses envois des ordinateurs quantiques et ne le fait plus&#xa0;; mettez-y Sotto à jour, ou associez-le de nouveau.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Add %1 to your contacts</source>
        <translation>Ajouter %1 à vos contacts</translation>
    </message>
    <message>
        <source>Contacts can always call you, and see when you are online.</source>
        <translation>Vos contacts peuvent toujours vous appeler, et voient quand vous êtes en ligne.</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Nom que vous lui donnez</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>Ajouter le contact</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>This contact is shared, so others can look the new name up.</source>
        <translation>Ce contact est partagé&#xa0;: d’autres pourront rechercher le nouveau nom.</translation>
    </message>
    <message>
        <source>Only you see this name.</source>
        <translation>Ce nom n’est visible que par vous.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>To call them again you will need their invitation. They can still call you with yours, unless you block them.</source>
        <translation>Pour rappeler cette personne, il vous faudra son invitation. Elle pourra encore vous appeler avec la vôtre, sauf si vous la bloquez.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>Bloquer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>Importer des contacts</translation>
    </message>
    <message>
        <source>From a vCard file. Each card that holds a Sotto invitation becomes a contact.</source>
        <translation>Depuis un fichier vCard. Chaque carte contenant une invitation Sotto devient un contact.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>vCard files (*.vcf *.vcard)</source>
        <translation>Fichiers vCard (*.vcf *.vcard)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Export contacts</source>
        <translation>Exporter les contacts</translation>
    </message>
    <message>
        <source>As a vCard file. Whoever has it can call your contacts.</source>
        <translation>Dans un fichier vCard. Quiconque le possède peut appeler vos contacts.</translation>
    </message>
    <message>
        <source>Sotto contacts</source>
        <translation>Contacts Sotto</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Clear recent calls?</source>
        <translation>Effacer les appels récents&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Replace your invitation?</source>
        <translation>Remplacer votre invitation&#xa0;?</translation>
    </message>
    <message>
        <source>The old one will no longer ring. Your contacts can still call you. Your recovery code changes too, so write the new one down.</source>
        <translation>L’ancienne ne fera plus sonner Sotto. Vos contacts pourront toujours vous appeler. Votre code de récupération change aussi&#xa0;: notez le nouveau.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>You have a new invitation.</source>
        <translation>Vous avez une nouvelle invitation.</translation>
    </message>
    <message>
        <source>Choose a passphrase.</source>
        <translation>Choisissez une phrase secrète.</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>Les deux phrases secrètes sont différentes.</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>Choisir une phrase secrète</translation>
    </message>
    <message>
        <source>Sotto will ask for it at each start, and calls cannot ring until then. Nobody can reset it: if you forget it, only a backup or your recovery code helps.</source>
        <translation>Sotto la demandera à chaque démarrage, et aucun appel ne sonnera avant. Personne ne peut la réinitialiser&#xa0;: en cas d’oubli, il vous faudra une sauvegarde ou votre code de récupération.</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Nouvelle phrase secrète</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Confirmation</translation>
    </message>
    <message>
        <source>Set passphrase</source>
        <translation>Définir la phrase</translation>
    </message>
    <message>
        <source>Your passphrase is set.</source>
        <translation>Votre phrase secrète est définie.</translation>
    </message>
    <message>
        <source>Current passphrase</source>
        <translation>Phrase secrète actuelle</translation>
    </message>
    <message>
        <source>Remove the passphrase?</source>
        <translation>Supprimer la phrase secrète&#xa0;?</translation>
    </message>
    <message>
        <source>Anyone who can read this computer&apos;s files could then pose as you.</source>
        <translation>Quiconque peut lire les fichiers de cet ordinateur pourrait alors se faire passer pour vous.</translation>
    </message>
    <message>
        <source>This gives away your identity, so it needs your passphrase.</source>
        <translation>Cette action donne accès à votre identité&#xa0;: votre phrase secrète est donc requise.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Sotto backup %1</source>
        <translation>Sauvegarde Sotto %1</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Créer une sauvegarde</translation>
    </message>
    <message>
        <source>One encrypted file with your identities, contacts, records and calls. Keep it away from this computer. Nobody can reset its passphrase.</source>
        <translation>Un fichier chiffré avec vos identités, contacts, enregistrements de noms et liste d’appels. Gardez-le ailleurs que sur cet ordinateur. Personne ne peut réinitialiser sa phrase secrète.</translation>
    </message>
    <message>
        <source>Passphrase for the backup</source>
        <translation>Phrase secrète de la sauvegarde</translation>
    </message>
    <message>
        <source>Sotto backups (*.sotto)</source>
        <translation>Sauvegardes Sotto (*.sotto)</translation>
    </message>
    <message>
        <source>Save backup</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Your backup is saved.</source>
        <translation>Votre sauvegarde est enregistrée.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Votre code de récupération</translation>
    </message>
    <message>
        <source>It brings back this identity, so that your contacts can call you, but not your contacts or calls. Whoever has it can pose as you.</source>
        <translation>Il restaure cette identité, pour que vos contacts puissent vous appeler, mais pas vos contacts ni vos appels. Quiconque le possède peut se faire passer pour vous.</translation>
    </message>
    <message>
        <source>Write it down, and keep it safe</source>
        <translation>Notez-le et gardez-le en lieu sûr</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>The backup&apos;s passphrase</source>
        <translation>Phrase secrète de la sauvegarde</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Enter your recovery code</source>
        <translation>Saisissez votre code de récupération</translation>
    </message>
    <message>
        <source>This brings back your identity, but not your contacts or calls.</source>
        <translation>Il restaure votre identité, mais pas vos contacts ni vos appels.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Code de récupération</translation>
    </message>
    <message>
        <source>Your identity is restored.</source>
        <translation>Votre identité est restaurée.</translation>
    </message>
    <message>
        <source>This brings back your identity, contacts and calls. People whom you have removed here stay removed.</source>
        <translation>Cela rétablit votre identité, vos contacts et vos appels. Les personnes que vous avez supprimées ici le restent.</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>autres&#xa0;: %L1</translation>
    </message>
    <message>
        <source>The backup lets in %1. If you removed or blocked any of them after it was made, do that again.</source>
        <translation>La sauvegarde laisse entrer %1. Si vous avez supprimé ou bloqué l’une de ces personnes depuis, refaites-le.</translation>
    </message>
    <message>
        <source>Still removed: %1.</source>
        <translation>Toujours supprimés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your invitation of that time rings here. If you replaced it later, replace it again under Settings, Privacy.</source>
        <translation>Votre invitation de l’époque sonne ici. Si vous l’avez remplacée depuis, refaites-le dans Paramètres, Vie privée.</translation>
    </message>
    <message>
        <source>Privacy settings, such as Hide my address, were not restored.</source>
        <translation>Les réglages de vie privée, comme «&#xa0;Masquer mon adresse&#xa0;», n’ont pas été restaurés.</translation>
    </message>
    <message>
        <source>Who can call you now</source>
        <translation>Qui peut vous appeler maintenant</translation>
    </message>
    <message>
        <source>Verify %1</source>
        <translation>Vérifier %1</translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation>Marquer comme non vérifié</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Ils sont identiques</translation>
    </message>
    <message>
        <source>Compare these digits with theirs, in person. If they are the same, nobody stands between you. During a call, three words will do.</source>
        <translation>Comparez ces chiffres aux siens, en personne. S’ils sont identiques, personne ne s’interpose entre vous. Pendant un appel, trois mots suffisent.</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>Numéro de sécurité</translation>
    </message>
    <message>
        <source>Ask them to press Verify too, and read the words to each other. If you know their voice and the words are the same, nobody stands between you.</source>
        <translation>Demandez-lui d’appuyer aussi sur Vérifier, et lisez-vous les mots. Si vous connaissez sa voix et que les mots sont identiques, personne ne s’interpose entre vous.</translation>
    </message>
    <message>
        <source>The words of this call</source>
        <translation>Les mots de cet appel</translation>
    </message>
    <message>
        <source>Your backup is restored.</source>
        <translation>Votre sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>If they differ, say nothing private, remove the contact, and get a new invitation in another way.</source>
        <translation>S’ils diffèrent, ne dites rien de privé, retirez le contact et obtenez une nouvelle invitation par un autre moyen.</translation>
    </message>
    <message>
        <source>Their calls will not ring or be listed, their messages will not arrive, and they will not see you online.</source>
        <translation>Ses appels ne sonneront pas et ne seront pas listés, ses messages n’arriveront pas, et cette personne ne vous verra pas en ligne.</translation>
    </message>
    <message>
        <source>Only your main computer can show it. This one holds no more than its own key.</source>
        <translation>Seul votre ordinateur principal peut l’afficher. Celui-ci n’a que sa propre clé.</translation>
    </message>
    <message>
        <source>The computer that you used before</source>
        <translation>L’ordinateur que vous utilisiez avant</translation>
    </message>
    <message>
        <source>Replace it, and cut off any linked to it</source>
        <translation>Le remplacer et couper ceux qui lui sont associés</translation>
    </message>
    <message>
        <source>Keep it, and ring on both</source>
        <translation>Le garder et faire sonner les deux</translation>
    </message>
</context>
<context>
    <name>ReachCards</name>
    <message>
        <source>This network only</source>
        <translation>Ce réseau seulement</translation>
    </message>
    <message>
        <source>Anyone, confirmed</source>
        <translation>Tous, confirmé</translation>
    </message>
    <message>
        <source>A way in from the internet has been tried, and it works.</source>
        <translation>Un accès depuis Internet a été testé, et il fonctionne.</translation>
    </message>
    <message>
        <source>Passed on today: %1 of at most %2. Connections now: %L3.</source>
        <translation>Relayé aujourd’hui&#xa0;: %1 sur %2 au plus. Connexions en cours&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Look for contacts on my network</source>
        <translation>Chercher mes contacts sur mon réseau</translation>
    </message>
    <message>
        <source>Others on it can tell that Sotto runs here, but not who you are.</source>
        <translation>Ses autres utilisateurs peuvent voir que Sotto est ouvert ici, mais pas qui vous êtes.</translation>
    </message>
    <message>
        <source>Ask my router to let calls in</source>
        <translation>Demander à mon routeur de laisser entrer les appels</translation>
    </message>
    <message>
        <source>The router lists an opening for Sotto until you quit.</source>
        <translation>Le routeur affiche une ouverture pour Sotto jusqu’à ce que vous le quittiez.</translation>
    </message>
    <message>
        <source>Use a public meeting place</source>
        <translation>Utiliser un point de rencontre public</translation>
    </message>
    <message>
        <source>Their owners see your address and whom you call, but cannot listen.</source>
        <translation>Leurs propriétaires voient votre adresse et qui vous appelez, mais ne peuvent pas écouter.</translation>
    </message>
    <message>
        <source>Pass on calls for my contacts</source>
        <translation>Relayer les appels de mes contacts</translation>
    </message>
    <message>
        <source>Uses up to 500 MB a day. You cannot listen; those they invite see your address.</source>
        <translation>Utilise jusqu’à 500 Mo par jour. Vous ne pouvez pas écouter&#xa0;; les personnes qu’ils invitent voient votre adresse.</translation>
    </message>
    <message numerus="yes">
        <source>Passing on %Ln connection(s) for contacts</source>
        <translation>
            <numerusform>%Ln connexion relayée pour vos contacts</numerusform>
            <numerusform>%Ln connexions relayées pour vos contacts</numerusform>
        </translation>
    </message>
    <message>
        <source>For now, this works only for people on your own network.</source>
        <translation>Pour l’instant, cela ne fonctionne que pour les personnes sur votre réseau.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>Votre adresse est masquée</translation>
    </message>
    <message>
        <source>You are offline</source>
        <translation>Vous êtes hors ligne</translation>
    </message>
    <message>
        <source>Leaves sealed notes and your public names on the BitTorrent network. Strangers there see your address, and your provider sees BitTorrent traffic. No files are shared.</source>
        <translation>Dépose des notes scellées et vos noms publics sur le réseau BitTorrent. Des inconnus y voient votre adresse, et votre fournisseur voit du trafic BitTorrent. Aucun fichier n’est partagé.</translation>
    </message>
    <message>
        <source>Anyone you invite</source>
        <translation>Toute personne invitée</translation>
    </message>
    <message>
        <source>Nobody can call you</source>
        <translation>Aucun appel possible</translation>
    </message>
    <message>
        <source>Your address is hidden, and too few helper computers answer, so no call can come or go. Add some under Advanced, or show your address again under Privacy.</source>
        <translation>Votre adresse est masquée et trop peu d’ordinateurs auxiliaires répondent, aucun appel n’est donc possible. Ajoutez-en sous Avancé, ou montrez de nouveau votre adresse sous Vie privée.</translation>
    </message>
    <message>
        <source>Your address is hidden, and calls come only through your helper computers.</source>
        <translation>Votre adresse est masquée, et les appels ne passent que par vos ordinateurs auxiliaires.</translation>
    </message>
    <message>
        <source>Calls from other homes should get through. Some mobile and office networks let none in.</source>
        <translation>Les appels d’autres foyers devraient passer. Certains réseaux mobiles ou de bureau n’en laissent entrer aucun.</translation>
    </message>
    <message>
        <source>The public meeting place has not answered yet. If this lasts, you are offline or your network blocks it.</source>
        <translation>Le lieu de rencontre public n’a pas encore répondu. Si cela dure, vous êtes hors ligne ou votre réseau le bloque.</translation>
    </message>
    <message>
        <source>Sotto has no server, so nothing leads other networks to you yet. Use the public meeting place.</source>
        <translation>Sotto n’a pas de serveur, rien ne mène donc encore les autres réseaux jusqu’à vous. Utilisez le lieu de rencontre public.</translation>
    </message>
    <message>
        <source>Who can call you</source>
        <translation>Qui peut vous appeler</translation>
    </message>
    <message>
        <source>Use the helper computers that came with Sotto</source>
        <translation>Utiliser les ordinateurs auxiliaires fournis avec Sotto</translation>
    </message>
    <message>
        <source>Ready for calls</source>
        <translation>Prêt pour les appels</translation>
    </message>
    <message>
        <source>Who can call you: %1</source>
        <translation>Qui peut vous appeler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your address is hidden, and nobody can call you until enough helper computers answer.</source>
        <translation>Votre adresse est masquée, et personne ne peut vous appeler tant que trop peu d’ordinateurs auxiliaires répondent.</translation>
    </message>
</context>
<context>
    <name>ReportFacts</name>
    <message>
        <source>Mouth to ear</source>
        <translation>De la bouche à l’oreille</translation>
    </message>
    <message>
        <source>%1, here</source>
        <translation>%1, ici</translation>
    </message>
    <message>
        <source>%1, there</source>
        <translation>%1, là-bas</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Being tried</source>
        <translation>À l’essai</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>them</source>
        <translation>l’autre</translation>
    </message>
    <message>
        <source>relay %L1</source>
        <translation>relais %L1</translation>
    </message>
    <message>
        <source>You to %1</source>
        <translation>Vous vers %1</translation>
    </message>
    <message>
        <source>Relay %L1 to %2</source>
        <translation>Relais %L1 vers %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>%1 at set-up</source>
        <translation>%1 à l’établissement</translation>
    </message>
    <message>
        <source>As a relay or the other phone told it when this connection was made.</source>
        <translation>Selon un relais ou l’autre téléphone, lors de l’établissement de cette connexion.</translation>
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
        <translation>Reçus</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
    <message>
        <source>Packets that never came.</source>
        <translation>Paquets jamais arrivés.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Came after their time to be played.</source>
        <translation>Arrivés trop tard pour être joués.</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Réparés</translation>
    </message>
    <message>
        <source>Played from a copy.</source>
        <translation>Joués à partir d’une copie.</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Masqués</translation>
    </message>
    <message>
        <source>Stretches of 10 ms that had to be made up.</source>
        <translation>Segments de 10 ms qu’il a fallu reconstituer.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Gigue</translation>
    </message>
    <message>
        <source>The mean change in transit from one packet to the next.</source>
        <translation>Variation moyenne du temps de transit d’un paquet au suivant.</translation>
    </message>
    <message>
        <source>Buffer target</source>
        <translation>Cible du tampon</translation>
    </message>
    <message>
        <source>How long the jitter buffer means to hold a typical packet.</source>
        <translation>Durée pendant laquelle le tampon de gigue prévoit de retenir un paquet type.</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>With all headers.</source>
        <translation>Tous en-têtes compris.</translation>
    </message>
    <message>
        <source>Of it, overhead</source>
        <translation>Dont surcharge</translation>
    </message>
    <message>
        <source>Headers, encryption and repair.</source>
        <translation>En-têtes, chiffrement et réparation.</translation>
    </message>
    <message>
        <source>Clock drift</source>
        <translation>Dérive d’horloge</translation>
    </message>
    <message>
        <source>How much faster the speaker&apos;s sound card runs than the listener&apos;s.</source>
        <translation>Avance de la carte son de celui qui parle sur celle de celui qui écoute.</translation>
    </message>
    <message>
        <source>E-model, an estimate</source>
        <translation>Modèle E, estimation</translation>
    </message>
    <message>
        <source>Worked out from delay, bit rate and concealment, not from the sound. R goes up to 148, MOS to 4.5.</source>
        <translation>Calculé d’après le délai, le débit et le masquage, et non d’après le son. R va jusqu’à 148, MOS jusqu’à 4,5.</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 pour l’instant</translation>
    </message>
    <message>
        <source>ended here, after %1</source>
        <translation>arrêt ici, après %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>non atteint</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>ne répond pas</translation>
    </message>
    <message>
        <source>relay, %1 %2</source>
        <translation>relais, %1 %2</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnels</translation>
    </message>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>%Ln canal</numerusform>
            <numerusform>%Ln canaux</numerusform>
        </translation>
    </message>
    <message>
        <source>opening</source>
        <translation>ouverture</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Trafic</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyés</translation>
    </message>
    <message>
        <source>Relayed</source>
        <translation>Relayés</translation>
    </message>
    <message>
        <source>Bad packets</source>
        <translation>Paquets invalides</translation>
    </message>
    <message>
        <source>Dropped from queues</source>
        <translation>Rejetés des files</translation>
    </message>
    <message>
        <source>%1, in the circuit</source>
        <translation>%1, dans le circuit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silence</translation>
    </message>
    <message>
        <source>The time in which no voice arrived at all.</source>
        <translation>Le temps pendant lequel aucune voix n’est arrivée.</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>Echo removed</source>
        <translation>Écho supprimé</translation>
    </message>
    <message>
        <source>By how much your loudspeaker&apos;s sound was lately lowered in your microphone&apos;s.</source>
        <translation>De combien le son de votre haut-parleur a récemment été réduit dans celui de votre microphone.</translation>
    </message>
    <message>
        <source>Noise removed</source>
        <translation>Bruit supprimé</translation>
    </message>
    <message>
        <source>By how much the noise in your pauses was lately lowered.</source>
        <translation>De combien le bruit a récemment été réduit pendant vos pauses.</translation>
    </message>
</context>
<context>
    <name>Somebody</name>
    <message>
        <source>Unknown person</source>
        <translation>Personne inconnue</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>They have revoked this identity. Ask them for a new invitation.</source>
        <translation>Cette personne a révoqué cette identité. Demandez-lui une nouvelle invitation.</translation>
    </message>
    <message>
        <source>Verified contact</source>
        <translation>Contact vérifié</translation>
    </message>
    <message>
        <source>Contact, not yet verified</source>
        <translation>Contact pas encore vérifié</translation>
    </message>
    <message>
        <source>Careful: this is not your contact of the same name.</source>
        <translation>Attention&#xa0;: ce n’est pas votre contact du même nom.</translation>
    </message>
    <message>
        <source>Not in your contacts</source>
        <translation>Pas dans vos contacts</translation>
    </message>
    <message>
        <source>Not in your contacts. They chose this name themselves.</source>
        <translation>Pas dans vos contacts. Cette personne a choisi ce nom elle-même.</translation>
    </message>
</context>
<context>
    <name>StageText</name>
    <message>
        <source>Capture</source>
        <translation>Capture</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>Traitement</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Mise en trames</translation>
    </message>
    <message>
        <source>Encode</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Tunnel seal</source>
        <translation>Sceller tunnel</translation>
    </message>
    <message>
        <source>Link seal</source>
        <translation>Sceller liaison</translation>
    </message>
    <message>
        <source>Send queue</source>
        <translation>File d’envoi</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Link open</source>
        <translation>Ouvrir liaison</translation>
    </message>
    <message>
        <source>Tunnel open</source>
        <translation>Ouvrir tunnel</translation>
    </message>
    <message>
        <source>Jitter buffer</source>
        <translation>Tampon de gigue</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Décodage</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>From the microphone into Sotto</source>
        <translation>Du micro jusqu’à Sotto</translation>
    </message>
    <message>
        <source>Removing echo and noise, and evening out loudness</source>
        <translation>Suppression de l’écho et du bruit, égalisation du volume</translation>
    </message>
    <message>
        <source>Waiting for enough sound to fill a packet</source>
        <translation>Attente d’assez de son pour remplir un paquet</translation>
    </message>
    <message>
        <source>Compressing the sound</source>
        <translation>Compression du son</translation>
    </message>
    <message>
        <source>Encrypting it for the listener alone</source>
        <translation>Chiffrement pour le seul destinataire</translation>
    </message>
    <message>
        <source>Encrypting it again for the next computer on its way</source>
        <translation>Second chiffrement pour le prochain ordinateur du chemin</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Attente avant l’envoi</translation>
    </message>
    <message>
        <source>Travelling between the two computers</source>
        <translation>Trajet entre les deux ordinateurs</translation>
    </message>
    <message>
        <source>Taking off the outer encryption</source>
        <translation>Retrait du chiffrement externe</translation>
    </message>
    <message>
        <source>Taking off the inner encryption</source>
        <translation>Retrait du chiffrement interne</translation>
    </message>
    <message>
        <source>Held back so that a late packet leaves no gap</source>
        <translation>Retenue pour qu’un paquet en retard ne laisse pas de blanc</translation>
    </message>
    <message>
        <source>Turning the packet back into sound</source>
        <translation>Reconversion du paquet en son</translation>
    </message>
    <message>
        <source>From Sotto out of the speaker</source>
        <translation>De Sotto jusqu’au haut-parleur</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>from driver</source>
        <translation>du pilote</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimé</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>Codec</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Liaison</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Nouvelles clés</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Looking the name up</source>
        <translation>Recherche du nom</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>Recherche d’un chemin</translation>
    </message>
    <message>
        <source>Making the tunnel</source>
        <translation>Création du tunnel</translation>
    </message>
    <message>
        <source>Asking it to ring</source>
        <translation>Demande de sonnerie</translation>
    </message>
    <message>
        <source>Ringing</source>
        <translation>Sonnerie</translation>
    </message>
    <message>
        <source>First voice both ways</source>
        <translation>Voix dans les deux sens</translation>
    </message>
    <message>
        <source>Them to you</source>
        <translation>L’autre vers vous</translation>
    </message>
    <message>
        <source>You to them</source>
        <translation>Vous vers l’autre</translation>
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
        <translation>Le programme d’installation l’a défini pour tous les utilisateurs.</translation>
    </message>
    <message>
        <source>The registry could not be changed.</source>
        <translation>Impossible de modifier le registre.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::AddPage</name>
    <message>
        <source>Their invitation</source>
        <translation>Son invitation</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Nom que vous lui donnez</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>Ajouter le contact</translation>
    </message>
    <message>
        <source>Add and call</source>
        <translation>Ajouter et appeler</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>%1 is your contact already.</source>
        <translation>%1 est déjà dans vos contacts.</translation>
    </message>
    <message>
        <source>This is an invitation from %1.</source>
        <translation>Cette invitation vient de %1.</translation>
    </message>
    <message>
        <source>Update contact</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Update and call</source>
        <translation>Mettre à jour et appeler</translation>
    </message>
    <message>
        <source>This link names %1, who has not signed it, so it changes nothing. Calling it shows your address to whoever made it; the call goes through only if it is really them.</source>
        <translation>Ce lien désigne %1, qui ne l’a pas signé&#xa0;; il ne change donc rien. L’appeler montre votre adresse à son auteur&#xa0;; l’appel n’aboutit que s’il s’agit bien de cette personne.</translation>
    </message>
    <message>
        <source>Call this link</source>
        <translation>Appeler ce lien</translation>
    </message>
    <message>
        <source>A message, a link or eight words</source>
        <translation>Un message, un lien ou huit mots</translation>
    </message>
    <message>
        <source>Paste the message that they sent you, or type the eight words that they told you.</source>
        <translation>Collez le message reçu, ou tapez les huit mots qu’on vous a dits.</translation>
    </message>
    <message>
        <source>Looking for their invitation…</source>
        <translation>Recherche de son invitation…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Ouvrir les paramètres</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Announcer</name>
    <message>
        <source>%1 is calling</source>
        <translation>%1 vous appelle</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>Appel entrant</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Missed call from %1</source>
        <translation>Appel manqué de %1</translation>
    </message>
    <message>
        <source>Missed call</source>
        <translation>Appel manqué</translation>
    </message>
    <message>
        <source>The call has ended</source>
        <translation>L’appel est terminé</translation>
    </message>
    <message>
        <source>%1 wants to be your contact</source>
        <translation>%1 souhaite devenir votre contact</translation>
    </message>
    <message>
        <source>New contact request</source>
        <translation>Nouvelle demande de contact</translation>
    </message>
    <message>
        <source>Message from %1</source>
        <translation>Message de %1</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>Nouveau message</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallPage</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>L’autre</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Permuter</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Parler</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Raccrocher</translation>
    </message>
    <message>
        <source>Call again</source>
        <translation>Rappeler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Hold F8, or the Talk button, to be heard.</source>
        <translation>Maintenez F8 ou le bouton Parler pour qu’on vous entende.</translation>
    </message>
    <message>
        <source>They can hear you.</source>
        <translation>On vous entend.</translation>
    </message>
    <message>
        <source>Your microphone is muted.</source>
        <translation>Votre micro est coupé.</translation>
    </message>
    <message>
        <source>Speak, and you will hear yourself. Headphones work best.</source>
        <translation>Parlez, et vous vous entendrez. Un casque est préférable.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Réactiver</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>%1 vous appelle</translation>
    </message>
    <message>
        <source>%1 is on hold</source>
        <translation>%1 est en attente</translation>
    </message>
    <message>
        <source>Hold and answer</source>
        <translation>Attente et répondre</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>Votre adresse est masquée</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker</source>
        <translation>Utiliser le haut-parleur de l’ordinateur</translation>
    </message>
    <message>
        <source>Microphone: %1</source>
        <translation>Microphone&#xa0;: %1</translation>
    </message>
    <message>
        <source>Speaker: %1</source>
        <translation>Haut-parleur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Use the computer&apos;s microphone</source>
        <translation>Utiliser le microphone de l’ordinateur</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker and microphone</source>
        <translation>Utiliser le haut-parleur et le microphone de l’ordinateur</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>Son micro est coupé</translation>
    </message>
    <message>
        <source>End-to-end encrypted</source>
        <translation>Chiffré de bout en bout</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>Ajouter aux contacts</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Answer and add</source>
        <translation>Répondre et ajouter</translation>
    </message>
    <message>
        <source>Enter a new invitation</source>
        <translation>Saisir une autre invitation</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>Vérifier ma connexion</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%1. Their voice takes %2 to come to you; press to see where.</source>
        <translation>%1. Sa voix met %2 à vous parvenir&#xa0;; appuyez pour voir où.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Voice message</source>
        <translation>Message vocal</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>Messages (%L1)</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallStrip</name>
    <message>
        <source>Hang up</source>
        <translation>Raccrocher</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>Voir l’appel</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · Muted</source>
        <translation>%1 · Micro coupé</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>%1 vous appelle</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ChoiceBox</name>
    <message>
        <source>System default</source>
        <translation>Choix du système</translation>
    </message>
    <message>
        <source>Not connected: %1</source>
        <translation>Non connecté&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Composer</name>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Record a voice message</source>
        <translation>Enregistrer un message vocal</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Écrire un message</translation>
    </message>
    <message>
        <source>Recording · %1 of %2</source>
        <translation>Enregistrement · %1 sur %2</translation>
    </message>
    <message>
        <source>Not sent yet · %1</source>
        <translation>Pas encore envoyé · %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Écouter</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ComputersPage</name>
    <message>
        <source>My computers</source>
        <translation>Mes ordinateurs</translation>
    </message>
    <message>
        <source>Calls ring on all of them. They share your contacts, recent calls and messages whenever two are on.</source>
        <translation>Les appels sonnent sur tous. Ils partagent vos contacts, appels récents et messages dès que deux sont allumés.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>Associer un autre ordinateur</translation>
    </message>
    <message>
        <source>Enter a code from another computer</source>
        <translation>Saisir le code d’un autre ordinateur</translation>
    </message>
    <message>
        <source>Computers are linked and removed on the main one. If that is lost, enter your recovery code here, under Settings, Backup.</source>
        <translation>Les ordinateurs s’associent et se retirent sur le principal. S’il est perdu, saisissez ici votre code de récupération, sous Paramètres, Sauvegarde.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Allumé</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Éteint</translation>
    </message>
    <message>
        <source>%1 · %2 · Main computer</source>
        <translation>%1 · %2 · Ordinateur principal</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>It is removed. Keep Sotto running, so that your contacts hear of it.</source>
        <translation>Il est retiré. Laissez Sotto ouvert, pour que vos contacts l’apprennent.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1&#xa0;?</translation>
    </message>
    <message>
        <source>It will no longer ring, call or get new messages as you.</source>
        <translation>Il ne sonnera plus, n’appellera plus et ne recevra plus de messages en votre nom.</translation>
    </message>
    <message>
        <source>It keeps the contacts, calls and messages that it has now, and your invitation, which you can replace under Settings, Privacy. If it was ever your main computer or was restored, it has your key too, and only revoking your identity stops a thief.</source>
        <translation>Il garde les contacts, appels et messages qu’il a déjà, ainsi que votre invitation, que vous pouvez remplacer sous Paramètres, Vie privée. S’il a été votre ordinateur principal ou a été restauré, il a aussi votre clé, et seule la révocation de votre identité arrête un voleur.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ConsentPage</name>
    <message>
        <source>How may calls find you?</source>
        <translation>Comment peut-on vous joindre&#xa0;?</translation>
    </message>
    <message>
        <source>Only what I switched on</source>
        <translation>Seulement mes choix</translation>
    </message>
    <message>
        <source>Use the recommended set-up</source>
        <translation>Utiliser la configuration conseillée</translation>
    </message>
    <message>
        <source>Choose for myself</source>
        <translation>Choisir moi-même</translation>
    </message>
    <message>
        <source>Sotto finds your friends through your router and a public file-sharing network, where strangers see your internet address but never who you are or what you say.</source>
        <translation>Sotto trouve vos amis par votre routeur et un réseau public de partage de fichiers, où des inconnus voient votre adresse internet, mais jamais qui vous êtes ni ce que vous dites.</translation>
    </message>
    <message>
        <source>It also starts when you log in, and opens the invitations that you click.</source>
        <translation>Il démarre aussi avec votre session, et ouvre les invitations que vous cliquez.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayBar</name>
    <message>
        <source>%L1 ms, the limit of G.114</source>
        <translation>%L1 ms, la limite de G.114</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayView</name>
    <message>
        <source>Delay by layer and stage</source>
        <translation>Délai par couche et par étape</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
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
        <translation>Pire</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>median, %1</source>
        <translation>médiane, %1</translation>
    </message>
    <message>
        <source>The network&apos;s share is an estimate. If one way is longer than the other, each total can be off by up to %1.</source>
        <translation>La part du réseau est une estimation. Si un sens est plus long que l’autre, l’erreur sur chaque total peut atteindre %1.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FailurePage</name>
    <message>
        <source>Sotto could not start</source>
        <translation>Sotto n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Sotto has kept a last good copy, with your identity, contacts and calls.</source>
        <translation>Sotto a gardé une dernière copie intacte, avec votre identité, vos contacts et vos appels.</translation>
    </message>
    <message>
        <source>Use the last good copy</source>
        <translation>Utiliser la dernière copie intacte</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FormPage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>Choisissez d’abord un fichier.</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>Remplacer le fichier</translation>
    </message>
    <message>
        <source>That file exists. Replacing it loses what it holds now.</source>
        <translation>Ce fichier existe déjà. Le remplacer effacera son contenu.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FreeDesktop</name>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>The file %1 could not be removed.</source>
        <translation>Impossible de supprimer le fichier %1.</translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation>Impossible d’écrire le fichier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This needs the program xdg-mime, from the package xdg-utils.</source>
        <translation>Cela nécessite le programme xdg-mime, du paquet xdg-utils.</translation>
    </message>
    <message>
        <source>A desktop entry cannot name the folder of Sotto or of this profile, since that name is not in UTF-8. Rename the folder first.</source>
        <translation>Une entrée de bureau ne peut pas désigner le dossier de Sotto ou de ce profil, car son nom n’est pas en UTF-8. Renommez d’abord le dossier.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupOffers</name>
    <message>
        <source>Merge the calls</source>
        <translation>Fusionner les appels</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Ajouter quelqu&apos;un</translation>
    </message>
    <message>
        <source>Hand on</source>
        <translation>Transférer</translation>
    </message>
    <message>
        <source>%1, who is on hold</source>
        <translation>%1, en attente</translation>
    </message>
    <message>
        <source>You have no other contact to ring.</source>
        <translation>Vous n&apos;avez pas d&apos;autre contact à appeler.</translation>
    </message>
    <message>
        <source>Hand the call on</source>
        <translation>Transférer l&apos;appel</translation>
    </message>
    <message>
        <source>Add someone to the call</source>
        <translation>Ajouter quelqu&apos;un à l&apos;appel</translation>
    </message>
    <message>
        <source>You leave the call once they have answered. To speak to them first, call them from the list, and then press Hand on.</source>
        <translation>Vous quittez l&apos;appel dès que la personne a répondu. Pour lui parler d&apos;abord, appelez-la depuis la liste, puis appuyez sur Transférer.</translation>
    </message>
    <message>
        <source>They will see who is in the call.</source>
        <translation>La personne verra qui participe à l&apos;appel.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Ring them</source>
        <translation>Appeler</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupPage</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Save as a group</source>
        <translation>Enregistrer le groupe</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appeler</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>Appel de groupe</translation>
    </message>
    <message>
        <source>Up to eight people can talk together. Those who are not each other&apos;s contacts hear each other through you.</source>
        <translation>Jusqu&apos;à huit personnes peuvent parler ensemble. Celles qui ne sont pas en contact s&apos;entendent par votre intermédiaire.</translation>
    </message>
    <message>
        <source>Whom to ring</source>
        <translation>Qui appeler</translation>
    </message>
    <message>
        <source>Nobody in that group is still your contact.</source>
        <translation>Plus personne dans ce groupe n&apos;est votre contact.</translation>
    </message>
    <message>
        <source>Forget the group</source>
        <translation>Oublier le groupe</translation>
    </message>
    <message>
        <source>Saved groups</source>
        <translation>Groupes enregistrés</translation>
    </message>
    <message>
        <source>Only you see this name. A group that has it already is replaced.</source>
        <translation>Vous seul(e) voyez ce nom. Un groupe qui le porte déjà est remplacé.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Choose two or more contacts.</source>
        <translation>Choisissez au moins deux contacts.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::History</name>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Incoming call · %1</source>
        <translation>Appel entrant · %1</translation>
    </message>
    <message>
        <source>Outgoing call · %1</source>
        <translation>Appel sortant · %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>Afficher les messages précédents</translation>
    </message>
    <message>
        <source>New messages</source>
        <translation>Nouveaux messages</translation>
    </message>
    <message>
        <source>No message has those words.</source>
        <translation>Aucun message ne contient ces mots.</translation>
    </message>
    <message>
        <source>Your calls and messages with them will appear here.</source>
        <translation>Vos appels et messages avec cette personne apparaîtront ici.</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>Appel de groupe · %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ImpairmentSign</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>%L1 ms of delay</source>
        <translation>%L1 ms de délai</translation>
    </message>
    <message>
        <source>%L1 ms of jitter</source>
        <translation>%L1 ms de gigue</translation>
    </message>
    <message>
        <source>%L1 % loss</source>
        <translation>%L1&#xa0;% de perte</translation>
    </message>
    <message>
        <source>at most %L1 kbit/s</source>
        <translation>%L1 kbit/s au plus</translation>
    </message>
    <message>
        <source>You are making this call worse: %1.</source>
        <translation>Vous dégradez cet appel&#xa0;: %1.</translation>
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
        <translation>Inviter quelqu’un</translation>
    </message>
    <message>
        <source>Your invitation is copied. Paste it into a message.</source>
        <translation>Votre invitation est copiée. Collez-la dans un message.</translation>
    </message>
    <message>
        <source>Whoever has your invitation can call you and, unless you hide it, see your internet address. They need Sotto on a computer.</source>
        <translation>Quiconque a votre invitation peut vous appeler et, sauf si vous la masquez, voir votre adresse internet. Il lui faut Sotto sur un ordinateur.</translation>
    </message>
    <message>
        <source>Send it in any message</source>
        <translation>L’envoyer dans un message</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>Copier mon invitation</translation>
    </message>
    <message>
        <source>Or say it on the phone</source>
        <translation>Ou la dire au téléphone</translation>
    </message>
    <message>
        <source>Hello, this is %1. Let&apos;s talk on Sotto, a free program for private calls between computers, with no account.</source>
        <translation>Bonjour, c’est %1. Parlons sur Sotto, un programme gratuit d’appels privés entre ordinateurs, sans compte.</translation>
    </message>
    <message>
        <source>You can get it at %1</source>
        <translation>Il est disponible sur %1</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Ouvrir les paramètres</translation>
    </message>
    <message>
        <source>Get eight words</source>
        <translation>Obtenir huit mots</translation>
    </message>
    <message>
        <source>Get new words</source>
        <translation>Obtenir d’autres mots</translation>
    </message>
    <message>
        <source>Eight common words stand for your invitation for a day.</source>
        <translation>Huit mots anglais courants tiennent lieu d’invitation pendant un jour.</translation>
    </message>
    <message>
        <source>Getting your words ready…</source>
        <translation>Préparation de vos mots…</translation>
    </message>
    <message>
        <source>Install Sotto on your computer, choose “I have an invitation”, and paste this message.</source>
        <translation>Installez Sotto sur votre ordinateur, choisissez «&#xa0;J’ai une invitation&#xa0;» et collez ce message.</translation>
    </message>
    <message>
        <source>They type these under “I have an invitation”. The words work for a day, or for about two hours after you quit or lock Sotto.</source>
        <translation>On les tape sous «&#xa0;J’ai une invitation&#xa0;». Les mots valent un jour, ou environ deux heures après avoir quitté ou verrouillé Sotto.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::LinkingPage</name>
    <message>
        <source>Link</source>
        <translation>Associer</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Afficher un code</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Ils sont identiques</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Link this computer</source>
        <translation>Associer cet ordinateur</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>Associer un autre ordinateur</translation>
    </message>
    <message>
        <source>Now confirm the words on the other computer.</source>
        <translation>Confirmez maintenant les mots sur l’autre ordinateur.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Le code</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>Un nom pour cet ordinateur</translation>
    </message>
    <message>
        <source>The other computer may be on another network</source>
        <translation>L’autre ordinateur est peut-être sur un autre réseau</translation>
    </message>
    <message>
        <source>Sotto then looks for it through a public file-sharing network, where strangers see your internet address.</source>
        <translation>Sotto le cherche alors par un réseau public de partage de fichiers, où des inconnus voient votre adresse internet.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Looking for the computer that shows this code…</source>
        <translation>Recherche de l’ordinateur qui affiche ce code…</translation>
    </message>
    <message>
        <source>Open Sotto on the other computer, choose “I use Sotto on another computer”, and type this code. It works once, for ten minutes. Never give it to anybody else.</source>
        <translation>Ouvrez Sotto sur l’autre ordinateur, choisissez «&#xa0;J’utilise Sotto sur un autre ordinateur&#xa0;» et saisissez ce code. Il sert une fois, pendant dix minutes. Ne le donnez jamais à personne.</translation>
    </message>
    <message>
        <source>Does your other computer show the same words? Go on only if you can see them there yourself.</source>
        <translation>Votre autre ordinateur affiche-t-il les mêmes mots&#xa0;? Ne continuez que si vous les y voyez vous-même.</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>Ils sont différents</translation>
    </message>
    <message>
        <source>Linked with %1. Calls now ring on both.</source>
        <translation>Associé à %1. Les appels sonnent désormais sur les deux.</translation>
    </message>
    <message>
        <source>On your main computer, click your picture above the contacts, then “My computers” and “Link another computer”. Type the code that it then shows.</source>
        <translation>Sur votre ordinateur principal, cliquez sur votre image au-dessus des contacts, puis sur «&#xa0;Mes ordinateurs&#xa0;» et «&#xa0;Associer un autre ordinateur&#xa0;». Saisissez le code qu’il affiche.</translation>
    </message>
    <message>
        <source>The other computer gets your contacts, calls and messages, and can call as you until you remove it.</source>
        <translation>L’autre ordinateur reçoit vos contacts, appels et messages, et peut appeler en votre nom jusqu’à ce que vous le retiriez.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MainWindow</name>
    <message>
        <source>Delay breakdown</source>
        <translation>Détail du délai</translation>
    </message>
    <message>
        <source>%1, made worse on purpose</source>
        <translation>%1, dégradé volontairement</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translation>Vérification du son</translation>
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
        <translation>Pour verrouiller Sotto, définissez une phrase secrète dans Paramètres, Sauvegarde.</translation>
    </message>
    <message>
        <source>Locking would end your call.</source>
        <translation>Le verrouillage mettrait fin à votre appel.</translation>
    </message>
    <message>
        <source>Sotto is still running</source>
        <translation>Sotto reste ouvert</translation>
    </message>
    <message>
        <source>Calls will ring. To quit, use its icon in the tray.</source>
        <translation>Les appels sonneront. Pour quitter, utilisez son icône dans la zone de notification.</translation>
    </message>
    <message>
        <source>Quit Sotto?</source>
        <translation>Quitter Sotto&#xa0;?</translation>
    </message>
    <message>
        <source>This ends your call, and no other can ring until you open Sotto again.</source>
        <translation>Votre appel prendra fin, et aucun autre ne sonnera tant que vous n’aurez pas rouvert Sotto.</translation>
    </message>
    <message>
        <source>No call can ring until you open it again. Minimised, it still rings.</source>
        <translation>Aucun appel ne sonnera tant que vous ne l’aurez pas rouvert. Réduit, il sonne toujours.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Configuration</translation>
    </message>
    <message>
        <source>The voice message that you have not sent will be lost.</source>
        <translation>Le message vocal que vous n&apos;avez pas envoyé sera perdu.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MePage</name>
    <message>
        <source>My name and photo</source>
        <translation>Mon nom et ma photo</translation>
    </message>
    <message>
        <source>The people you invite or call see your name. Only contacts are sent your photo.</source>
        <translation>Les personnes que vous invitez ou appelez voient votre nom. Seuls vos contacts reçoivent votre photo.</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Choisir une photo</translation>
    </message>
    <message>
        <source>Sotto takes the middle of it, and leaves out where and when it was taken.</source>
        <translation>Sotto en garde le centre, sans le lieu ni la date de la prise de vue.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png)</source>
        <translation>Images (*.jpg *.jpeg *.png)</translation>
    </message>
    <message>
        <source>Use this photo</source>
        <translation>Utiliser cette photo</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>Retirer la photo</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your name is saved.</source>
        <translation>Votre nom est enregistré.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>Mes ordinateurs</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MemberGrid</name>
    <message>
        <source>Their voice</source>
        <translation>Sa voix</translation>
    </message>
    <message>
        <source>Their volume</source>
        <translation>Son volume</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>Ça sonne…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Blocked: you do not hear each other</source>
        <translation>Bloqué&#xa0;: vous ne vous entendez pas</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Micro coupé</translation>
    </message>
    <message>
        <source>Would like to be your contact</source>
        <translation>Souhaite être votre contact</translation>
    </message>
    <message>
        <source>More about %1</source>
        <translation>Plus sur %1</translation>
    </message>
    <message>
        <source>You have sent them your invitation.</source>
        <translation>Vous lui avez envoyé votre invitation.</translation>
    </message>
    <message>
        <source>They are not your contact. Contacts can call you, and see where you are on the internet.</source>
        <translation>Cette personne n&apos;est pas votre contact. Les contacts peuvent vous appeler et voir où vous êtes sur Internet.</translation>
    </message>
    <message>
        <source>Become contacts</source>
        <translation>Devenir contacts</translation>
    </message>
    <message>
        <source>Offer to become contacts</source>
        <translation>Proposer le contact</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MessageBubble</name>
    <message>
        <source>Play</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>More about this message</source>
        <translation>Plus sur ce message</translation>
    </message>
    <message>
        <source>Open %1…</source>
        <translation>Ouvrir %1…</translation>
    </message>
    <message>
        <source>See the invitation</source>
        <translation>Voir l’invitation</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Le texte est copié.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Left for them</source>
        <translation>Déposé</translation>
    </message>
    <message>
        <source>Not received</source>
        <translation>Non reçu</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>Non remis</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>It arrives when you both have Sotto open.</source>
        <translation>Il arrivera quand vous aurez tous deux Sotto ouvert.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Messages</name>
    <message>
        <source>Voice message</source>
        <translation>Message vocal</translation>
    </message>
    <message>
        <source>A long text</source>
        <translation>Un long texte</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NamesPage</name>
    <message>
        <source>Identity in use</source>
        <translation>Identité active</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>Identités</translation>
    </message>
    <message>
        <source>Each has its own contacts and invitation. Only the one in use rings.</source>
        <translation>Chacune a ses contacts et son invitation. Seule l’identité active sonne.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>New identity</source>
        <translation>Nouvelle identité</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Revoking</source>
        <translation>Révocation</translation>
    </message>
    <message>
        <source>Stop revoking</source>
        <translation>Arrêter la révocation</translation>
    </message>
    <message>
        <source>%1 (revoked)</source>
        <translation>%1 (révoquée)</translation>
    </message>
    <message>
        <source>%1 (rings on another device)</source>
        <translation>%1 (sonne sur un autre appareil)</translation>
    </message>
    <message>
        <source>Zone: %1</source>
        <translation>Zone&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rename this identity</source>
        <translation>Renommer cette identité</translation>
    </message>
    <message>
        <source>It starts with no contacts, and becomes the one in use.</source>
        <translation>Elle n’a aucun contact au départ, et devient l’identité active.</translation>
    </message>
    <message>
        <source>The people you invite or call will see this name.</source>
        <translation>Les personnes que vous invitez ou appelez verront ce nom.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Revoke %1 for good?</source>
        <translation>Révoquer %1 définitivement&#xa0;?</translation>
    </message>
    <message>
        <source>The identity is revoked.</source>
        <translation>L’identité est révoquée.</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>Mes enregistrements</translation>
    </message>
    <message>
        <source>Delete this record?</source>
        <translation>Supprimer cet enregistrement&#xa0;?</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>Ajouter un enregistrement</translation>
    </message>
    <message>
        <source>Sotto keeps this record itself.</source>
        <translation>Sotto gère lui-même cet enregistrement.</translation>
    </message>
    <message>
        <source>TXT: any text</source>
        <translation>TXT&#xa0;: un texte libre</translation>
    </message>
    <message>
        <source>PHONE: a contact&apos;s name, or an invitation</source>
        <translation>PHONE&#xa0;: un nom de contact ou une invitation</translation>
    </message>
    <message>
        <source>EDKEY: hand the label to a contact or a zone</source>
        <translation>EDKEY&#xa0;: déléguer l’étiquette à un contact ou une zone</translation>
    </message>
    <message>
        <source>REDIRECT: another name</source>
        <translation>REDIRECT&#xa0;: un autre nom</translation>
    </message>
    <message>
        <source>A: an IPv4 address</source>
        <translation>A&#xa0;: une adresse IPv4</translation>
    </message>
    <message>
        <source>AAAA: an IPv6 address</source>
        <translation>AAAA&#xa0;: une adresse IPv6</translation>
    </message>
    <message>
        <source>NICK: a nickname</source>
        <translation>NICK&#xa0;: un surnom</translation>
    </message>
    <message>
        <source>BOX: protocol, port, type and value</source>
        <translation>BOX&#xa0;: protocole, port, type et valeur</translation>
    </message>
    <message>
        <source>Change the record</source>
        <translation>Modifier l’enregistrement</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Expiration</translation>
    </message>
    <message>
        <source>A span such as 12h or 7d, a date such as 2030-01-31, or never.</source>
        <translation>Une durée comme 12h ou 7d, une date comme 2030-01-31, ou never (jamais).</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Public</translation>
    </message>
    <message>
        <source>Anyone who knows you and the label can read it.</source>
        <translation>Quiconque vous connaît et connaît l’étiquette peut le lire.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name to look up</source>
        <translation>Nom à chercher</translation>
    </message>
    <message>
        <source>A name such as ben.ada</source>
        <translation>Un nom comme ben.ada</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appeler</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Look a name up</source>
        <translation>Chercher un nom</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>your zone</source>
        <translation>votre zone</translation>
    </message>
    <message>
        <source>the zone of %1</source>
        <translation>la zone de %1</translation>
    </message>
    <message>
        <source>the zone …%1</source>
        <translation>la zone …%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>sur cet ordinateur</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>en mémoire</translation>
    </message>
    <message>
        <source>from the network</source>
        <translation>depuis le réseau</translation>
    </message>
    <message>
        <source>%1. “%2” in %3, %4</source>
        <translation>%1. «&#xa0;%2&#xa0;» dans %3, %4</translation>
    </message>
    <message>
        <source>Names: the full editor</source>
        <translation>Noms&#xa0;: l’éditeur complet</translation>
    </message>
    <message>
        <source>Public records are published at the meeting place and at your relays, encrypted so that only those who know the label can read them.</source>
        <translation>Les enregistrements publics sont publiés au lieu de rencontre et sur vos relais, chiffrés pour que seuls ceux qui connaissent l’étiquette puissent les lire.</translation>
    </message>
    <message>
        <source>Do this only if somebody else has its key or recovery code. Nobody can call this identity afterwards, and its contacts are no longer shown. It takes about a minute. Keep Sotto open afterwards, so that your contacts learn of it.</source>
        <translation>Ne le faites que si quelqu’un d’autre a sa clé ou son code de récupération. Personne ne pourra ensuite appeler cette identité, et ses contacts ne seront plus affichés. Cela prend environ une minute. Laissez ensuite Sotto ouvert, pour que vos contacts l’apprennent.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NodeView</name>
    <message>
        <source>Peers, tunnels and traffic</source>
        <translation>Pairs, tunnels et trafic</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pages</name>
    <message>
        <source>%1 is calling. %2</source>
        <translation>%1 vous appelle. %2</translation>
    </message>
    <message>
        <source>Your settings could not be saved for next time.</source>
        <translation>Vos paramètres n’ont pas pu être enregistrés pour la prochaine fois.</translation>
    </message>
    <message>
        <source>You missed a call from %1.</source>
        <translation>Vous avez manqué un appel de %1.</translation>
    </message>
    <message>
        <source>The call with %1 has ended, after %2.</source>
        <translation>L’appel avec %1 s’est terminé après %2.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1. It may still hold your keys, so delete it once all is well.</source>
        <translation>Le fichier endommagé est conservé sous le nom %1. Il peut encore contenir vos clés&#xa0;; supprimez-le quand tout va bien.</translation>
    </message>
    <message>
        <source>The changed setting takes effect when the call ends.</source>
        <translation>Le réglage modifié prendra effet à la fin de l’appel.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>You can leave %1 a text or a voice message.</source>
        <translation>Vous pouvez laisser à %1 un texte ou un message vocal.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pane</name>
    <message>
        <source>Call</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Exporter en %1</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nœud</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>No call yet</source>
        <translation>Pas encore d’appel</translation>
    </message>
    <message>
        <source>During a call or a sound test, this shows how long each voice takes to arrive, and where that time goes.</source>
        <translation>Pendant un appel ou un test du son, vous voyez ici combien de temps chaque voix met à arriver, et où passe ce temps.</translation>
    </message>
    <message>
        <source>Sotto call %1</source>
        <translation>Appel Sotto %1</translation>
    </message>
    <message>
        <source>Export this call&apos;s figures</source>
        <translation>Exporter les mesures de cet appel</translation>
    </message>
    <message>
        <source>The file holds no address, key, name or sound.</source>
        <translation>Le fichier ne contient ni adresse, ni clé, ni nom, ni son.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>Le nom du fichier doit se terminer par %1.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PaneView</name>
    <message>
        <source>Direction</source>
        <translation>Sens</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PathView</name>
    <message>
        <source>Route</source>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Aller-retour</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Établissement</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Ping at each layer</source>
        <translation>Ping à chaque couche</translation>
    </message>
    <message>
        <source>Pings</source>
        <translation>Pings</translation>
    </message>
    <message>
        <source>Ten pings at</source>
        <translation>Dix pings, couche</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Pire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PeopleModel</name>
    <message>
        <source>Identity revoked</source>
        <translation>Identité révoquée</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Does not ring</source>
        <translation>Ne sonne pas</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Uses a contact&apos;s name</source>
        <translation>Utilise le nom d’un contact</translation>
    </message>
    <message>
        <source>Has your invitation</source>
        <translation>Possède votre invitation</translation>
    </message>
    <message>
        <source>Has no invitation</source>
        <translation>Sans invitation</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Vérifié</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Non vérifié</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new message(s)</source>
        <translation>
            <numerusform>%Ln nouveau message</numerusform>
            <numerusform>%Ln nouveaux messages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonDetails</name>
    <message>
        <source>Do not ring</source>
        <translation>Ne pas sonner</translation>
    </message>
    <message>
        <source>Their calls are only listed as missed.</source>
        <translation>Ses appels sont seulement notés comme manqués.</translation>
    </message>
    <message>
        <source>Share this contact</source>
        <translation>Partager ce contact</translation>
    </message>
    <message>
        <source>People who know you can look them up by your name for them.</source>
        <translation>Ceux qui vous connaissent peuvent le chercher sous le nom que vous lui donnez.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Call hidden</source>
        <translation>Appel masqué</translation>
    </message>
    <message>
        <source>They learn who is calling. This call does not show where you are, but to keep that from them altogether, switch on Hide my address.</source>
        <translation>La personne sait qui appelle. Cet appel ne montre pas où vous êtes, mais pour le lui cacher tout à fait, activez Masquer mon adresse.</translation>
    </message>
    <message>
        <source>Cannot get through?</source>
        <translation>L’appel ne passe pas&#xa0;?</translation>
    </message>
    <message>
        <source>Your reply code is copied. Send it now: Sotto tries for ten minutes.</source>
        <translation>Votre code de réponse est copié. Envoyez-le maintenant&#xa0;: Sotto essaie pendant dix minutes.</translation>
    </message>
    <message>
        <source>Copy reply code</source>
        <translation>Copier le code de réponse</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Débloquer</translation>
    </message>
    <message>
        <source>If their Sotto is open, send them a reply code to add as an invitation. Then both of you try at once, which gets through most routers.</source>
        <translation>Si son Sotto est ouvert, envoyez-lui un code de réponse à ajouter comme invitation. Vous essayez alors tous deux en même temps, ce qui traverse la plupart des routeurs.</translation>
    </message>
    <message>
        <source>Send them a reply code to add as an invitation. To work beyond your own network, it needs the public meeting place, under Settings, Network.</source>
        <translation>Envoyez-lui un code de réponse à ajouter comme invitation. Hors de votre réseau, il faut le lieu de rencontre public, sous Paramètres, Réseau.</translation>
    </message>
    <message>
        <source>Delete messages</source>
        <translation>Supprimer les messages</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonPage</name>
    <message>
        <source>Call</source>
        <translation>Appeler</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Their ID: %1</source>
        <translation>Son identifiant&#xa0;: %1</translation>
    </message>
    <message>
        <source>More about this person</source>
        <translation>Plus sur cette personne</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>Ajouter aux contacts</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>Numéro de sécurité</translation>
    </message>
    <message>
        <source>Search the messages</source>
        <translation>Rechercher dans les messages</translation>
    </message>
    <message>
        <source>They wrote: %1</source>
        <translation>Son message&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Phone</name>
    <message>
        <source>You hung up.</source>
        <translation>Vous avez raccroché.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>Sotto se connecte&#xa0;; réessayez dans un instant.</translation>
    </message>
    <message>
        <source>You are already in a call with %1.</source>
        <translation>Vous avez déjà un appel en cours avec %1.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>Test du son</translation>
    </message>
    <message>
        <source>Your address can be hidden from more people only once this call has ended.</source>
        <translation>Votre adresse ne pourra être masquée à d&apos;autres personnes qu&apos;une fois cet appel terminé.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PhonebookModel</name>
    <message>
        <source>Sotto is locked.</source>
        <translation>Sotto est verrouillé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) added.</source>
        <translation>
            <numerusform>%Ln contact ajouté.</numerusform>
            <numerusform>%Ln contacts ajoutés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated: %L1.</source>
        <translation>Mis à jour&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Already here: %L1.</source>
        <translation>Déjà présents&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>Carte %1 ignorée&#xa0;: %2</translation>
    </message>
    <message>
        <source>Other faulty cards: %L1.</source>
        <translation>Autres cartes défectueuses&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Cards with no Sotto invitation: %L1.</source>
        <translation>Cartes sans invitation Sotto&#xa0;: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) exported.</source>
        <translation>
            <numerusform>%Ln contact exporté.</numerusform>
            <numerusform>%Ln contacts exportés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::RecordModel</name>
    <message>
        <source>Private</source>
        <translation>Privé</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Expiration</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publié</translation>
    </message>
    <message>
        <source>Only from this computer</source>
        <translation>Depuis cet ordinateur seul</translation>
    </message>
    <message>
        <source>At a relay, %1</source>
        <translation>Sur un relais, %1</translation>
    </message>
    <message>
        <source>In the DHT and at a relay, %1</source>
        <translation>Dans la DHT et sur un relais, %1</translation>
    </message>
    <message>
        <source>In the DHT, %1</source>
        <translation>Dans la DHT, %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Session</name>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>Vous pouvez avoir au plus 32 relais.</translation>
    </message>
    <message>
        <source>You can have at most 4 STUN servers.</source>
        <translation>Vous pouvez avoir au plus 4 serveurs STUN.</translation>
    </message>
    <message>
        <source>Sotto is still starting.</source>
        <translation>Sotto est en train de démarrer.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Kinds of settings</source>
        <translation>Catégories de paramètres</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Vie privée</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Cancel echo</source>
        <translation>Supprimer l’écho</translation>
    </message>
    <message>
        <source>Keeps others from hearing themselves through your speaker.</source>
        <translation>Évite que les autres s’entendent par votre haut-parleur.</translation>
    </message>
    <message>
        <source>Reduce noise</source>
        <translation>Réduire le bruit</translation>
    </message>
    <message>
        <source>Softens fans, traffic and hum behind your voice.</source>
        <translation>Atténue ventilateurs, circulation et bourdonnements derrière votre voix.</translation>
    </message>
    <message>
        <source>Even out loudness</source>
        <translation>Égaliser le volume</translation>
    </message>
    <message>
        <source>Keeps your voice at a steady level.</source>
        <translation>Garde votre voix à un niveau constant.</translation>
    </message>
    <message>
        <source>Push to talk</source>
        <translation>Appuyer pour parler</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Calls go straight to the other computer. Where routers stand in the way, a relay that either of you uses can pass them on. It cannot listen, but it sees who is connected.</source>
        <translation>Les appels vont directement à l’autre ordinateur. Si des routeurs font obstacle, un relais utilisé par l’un de vous peut les transmettre. Il ne peut pas écouter, mais voit qui est connecté.</translation>
    </message>
    <message>
        <source>STUN servers</source>
        <translation>Serveurs STUN</translation>
    </message>
    <message>
        <source>One tells Sotto your public address, for invitations and reply codes, and learns it too. With a relay or the public meeting place you need none.</source>
        <translation>Un tel serveur indique à Sotto votre adresse publique, pour les invitations et les codes de réponse, et la connaît donc aussi. Inutile avec un relais ou le point de rencontre public.</translation>
    </message>
    <message>
        <source>Connect by</source>
        <translation>Mode de connexion</translation>
    </message>
    <message>
        <source>Whatever works best</source>
        <translation>Ce qui marche le mieux</translation>
    </message>
    <message>
        <source>UDP only</source>
        <translation>UDP seulement</translation>
    </message>
    <message>
        <source>TCP only</source>
        <translation>TCP seulement</translation>
    </message>
    <message>
        <source>Save data</source>
        <translation>Économiser les données</translation>
    </message>
    <message>
        <source>Uses less data, for plainer sound and a little more delay.</source>
        <translation>Utilise moins de données, avec un son moins riche et un peu plus de délai.</translation>
    </message>
    <message>
        <source>Metered connection</source>
        <translation>Connexion limitée</translation>
    </message>
    <message>
        <source>Uses very little data between calls. Calls still ring, but you and your contacts do not see each other as online.</source>
        <translation>Utilise très peu de données entre les appels. Les appels sonnent toujours, mais vos contacts et vous ne vous voyez pas en ligne.</translation>
    </message>
    <message>
        <source>Add a STUN server</source>
        <translation>Ajouter un serveur STUN</translation>
    </message>
    <message>
        <source>Give its name or address, and its port unless that is 3478.</source>
        <translation>Indiquez son nom ou son adresse, et son port si ce n’est pas 3478.</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Add server</source>
        <translation>Ajouter le serveur</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Ajouter un serveur</translation>
    </message>
    <message>
        <source>Add a relay</source>
        <translation>Ajouter un relais</translation>
    </message>
    <message>
        <source>Whoever runs the relay can give you its link.</source>
        <translation>La personne qui gère le relais peut vous donner son lien.</translation>
    </message>
    <message>
        <source>The relay&apos;s link</source>
        <translation>Lien du relais</translation>
    </message>
    <message>
        <source>Add relay</source>
        <translation>Ajouter le relais</translation>
    </message>
    <message>
        <source>%1 · Connected</source>
        <translation>%1 · Connecté</translation>
    </message>
    <message>
        <source>%1 · Not connected</source>
        <translation>%1 · Non connecté</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>Ne pas déranger</translation>
    </message>
    <message>
        <source>Nothing rings. Callers hear that you are busy, and are listed as missed.</source>
        <translation>Rien ne sonne. Votre ligne paraît occupée, et les appels sont listés comme manqués.</translation>
    </message>
    <message>
        <source>Let anyone ring</source>
        <translation>Laisser tout le monde appeler</translation>
    </message>
    <message>
        <source>Otherwise only contacts and people with your invitation can; others leave a request.</source>
        <translation>Sinon, seuls vos contacts et ceux qui ont votre invitation le peuvent&#xa0;; les autres laissent une demande.</translation>
    </message>
    <message>
        <source>Look for contacts who are online</source>
        <translation>Chercher les contacts en ligne</translation>
    </message>
    <message>
        <source>Sends a little data now and then. Contacts who look can still see you.</source>
        <translation>Envoie un peu de données de temps en temps. Les contacts qui cherchent vous voient dans tous les cas.</translation>
    </message>
    <message>
        <source>Replace my invitation</source>
        <translation>Remplacer mon invitation</translation>
    </message>
    <message>
        <source>Clear recent calls</source>
        <translation>Effacer les appels récents</translation>
    </message>
    <message>
        <source>Blocked people</source>
        <translation>Personnes bloquées</translation>
    </message>
    <message>
        <source>Nobody. You can block someone on their page.</source>
        <translation>Aucune. Vous pouvez bloquer quelqu’un depuis sa fiche.</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Débloquer</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Créer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Code de récupération</translation>
    </message>
    <message>
        <source>Short enough for paper. It brings back your identity, but no contacts.</source>
        <translation>Assez court pour être noté sur papier. Il restaure votre identité, mais pas vos contacts.</translation>
    </message>
    <message>
        <source>Show my code</source>
        <translation>Voir mon code</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Saisir un code</translation>
    </message>
    <message>
        <source>Set a passphrase</source>
        <translation>Définir une phrase secrète</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>Encrypts your identity, contacts and calls on this computer, and lets you lock Sotto.</source>
        <translation>Chiffre votre identité, vos contacts et vos appels sur cet ordinateur, et permet de verrouiller Sotto.</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Changer la phrase secrète</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contacts</translation>
    </message>
    <message>
        <source>As vCard files, which other address books can read too.</source>
        <translation>En fichiers vCard, lisibles aussi par d’autres carnets d’adresses.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Translations are machine-made, and may have mistakes. During a call, a change waits for its end.</source>
        <translation>Les traductions sont automatiques et peuvent contenir des erreurs. Pendant un appel, le changement attend la fin de celui-ci.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>Lancer à l’ouverture de session</translation>
    </message>
    <message>
        <source>Calls can ring only while Sotto is running.</source>
        <translation>Les appels ne sonnent que si Sotto est ouvert.</translation>
    </message>
    <message>
        <source>Open invitations that I click</source>
        <translation>Ouvrir les invitations d’un clic</translation>
    </message>
    <message>
        <source>Makes this Sotto the program for sotto: links.</source>
        <translation>Associe les liens sotto: à ce Sotto.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Sotto %1</source>
        <translation>Sotto %1</translation>
    </message>
    <message>
        <source>QUIC, or else TCP</source>
        <translation>QUIC, sinon TCP</translation>
    </message>
    <message>
        <source>Hide my address</source>
        <translation>Masquer mon adresse</translation>
    </message>
    <message>
        <source>Three: the safest</source>
        <translation>Trois&#xa0;: le plus sûr</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>One: it sees both ends</source>
        <translation>Un&#xa0;: il voit les deux bouts</translation>
    </message>
    <message>
        <source>Relays (helper computers)</source>
        <translation>Relais (ordinateurs auxiliaires)</translation>
    </message>
    <message>
        <source>Relays of a hidden call</source>
        <translation>Relais d’un appel masqué</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Calls will stop</source>
        <translation>Les appels vont s’arrêter</translation>
    </message>
    <message>
        <source>Hiding needs helper computers, and you have none. Until you add some under Advanced, you cannot call or be called.</source>
        <translation>Le masquage exige des ordinateurs auxiliaires, et vous n’en avez aucun. Tant que vous n’en ajoutez pas sous Avancé, vous ne pouvez ni appeler ni être appelé.</translation>
    </message>
    <message>
        <source>Hide and stop calls</source>
        <translation>Masquer et arrêter les appels</translation>
    </message>
    <message>
        <source>Everything goes through a row of helper computers, which you add under Advanced, and only the first sees where you are. Someone who watches both ends can still match them. Send new invitations after changing this.</source>
        <translation>Tout passe par une suite d’ordinateurs auxiliaires, à ajouter sous Avancé, et seul le premier voit où vous êtes. Qui observe les deux bouts peut tout de même les rapprocher. Envoyez de nouvelles invitations après ce changement.</translation>
    </message>
    <message>
        <source>If your desktop keeps F8 from Sotto in other windows, give the commands “sotto --do talk” and “sotto --do quiet” shortcuts in its settings.</source>
        <translation>Si votre bureau ne transmet pas F8 à Sotto dans les autres fenêtres, attribuez dans ses réglages des raccourcis aux commandes «&#xa0;sotto --do talk&#xa0;» et «&#xa0;sotto --do quiet&#xa0;».</translation>
    </message>
    <message>
        <source>You are heard only while you hold F8.</source>
        <translation>On ne vous entend que tant que vous maintenez F8.</translation>
    </message>
    <message>
        <source>Show names and messages in notifications</source>
        <translation>Afficher les noms et les messages dans les notifications</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>Mes ordinateurs</translation>
    </message>
    <message>
        <source>Use Sotto on up to five computers, and cut off one that is lost.</source>
        <translation>Utilisez Sotto sur cinq ordinateurs au plus, et coupez celui qui est perdu.</translation>
    </message>
    <message>
        <source>Show my computers</source>
        <translation>Afficher mes ordinateurs</translation>
    </message>
    <message>
        <source>Your identity exists only on your computer, and nobody can replace it. A backup brings back everything.</source>
        <translation>Votre identité n’existe que sur votre ordinateur, et personne ne peut la remplacer. Une sauvegarde restaure tout.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SharingPage</name>
    <message>
        <source>You need none of this to make calls. If Ada shares her contact Ben, those who know her as ada can call ben.ada.</source>
        <translation>Rien de cela n’est nécessaire pour appeler. Si Ada partage son contact Ben, ceux qui la connaissent comme ada peuvent appeler ben.ada.</translation>
    </message>
    <message>
        <source>Open the full editor</source>
        <translation>Ouvrir l’éditeur complet</translation>
    </message>
    <message>
        <source>Who may find my contacts through me</source>
        <translation>Qui peut trouver mes contacts par moi</translation>
    </message>
    <message>
        <source>Anyone who knows you can find the contacts that you share, by your name for them. The others stay private.</source>
        <translation>Quiconque vous connaît peut trouver les contacts que vous partagez, sous le nom que vous leur donnez. Les autres restent privés.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Ne plus partager</translation>
    </message>
    <message>
        <source>Shared contacts</source>
        <translation>Contacts partagés</translation>
    </message>
    <message>
        <source>Share a contact</source>
        <translation>Partager un contact</translation>
    </message>
    <message>
        <source>Ask them first.</source>
        <translation>Demandez-lui d’abord.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Add a public detail</source>
        <translation>Ajouter une information publique</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>De quoi il s’agit</translation>
    </message>
    <message>
        <source>One word, such as email or hours.</source>
        <translation>Un mot, comme courriel ou horaires.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>My public details</source>
        <translation>Mes informations publiques</translation>
    </message>
    <message>
        <source>Anyone who knows you can look these up, such as the hours at which you like to be called.</source>
        <translation>Quiconque vous connaît peut les consulter, par exemple les heures où vous aimez être appelé.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a detail</source>
        <translation>Ajouter une information</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>Partage et noms</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Shortcuts</name>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Raccrocher</translation>
    </message>
    <message>
        <source>Mute or unmute</source>
        <translation>Couper ou réactiver le micro</translation>
    </message>
    <message>
        <source>Hold or resume</source>
        <translation>Mettre en attente ou reprendre</translation>
    </message>
    <message>
        <source>Talk, with push to talk</source>
        <translation>Parler, avec «&#xa0;Appuyer pour parler&#xa0;»</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contacts</translation>
    </message>
    <message>
        <source>Recent calls</source>
        <translation>Appels récents</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Demandes</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Inviter quelqu’un</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>J’ai une invitation</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Delay breakdown</source>
        <translation>Détail du délai</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Fermer la fenêtre</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Sidebar</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contacts</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Demandes</translation>
    </message>
    <message>
        <source>Sotto</source>
        <translation>Sotto</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Inviter quelqu’un</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>J’ai une invitation</translation>
    </message>
    <message>
        <source>Do not disturb: nothing rings</source>
        <translation>Ne pas déranger&#xa0;: rien ne sonne</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>Ne pas déranger</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Missed (%L1)</source>
        <translation>Manqués (%L1)</translation>
    </message>
    <message>
        <source>Requests (%L1)</source>
        <translation>Demandes (%L1)</translation>
    </message>
    <message>
        <source>Press Enter to open this invitation.</source>
        <translation>Appuyez sur Entrée pour ouvrir cette invitation.</translation>
    </message>
    <message>
        <source>Press Enter to call this name.</source>
        <translation>Appuyez sur Entrée pour appeler ce nom.</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Personne ne porte ce nom ici.</translation>
    </message>
    <message>
        <source>No contacts yet. Invite someone, or add an invitation that you were sent.</source>
        <translation>Pas encore de contacts. Invitez quelqu’un, ou ajoutez une invitation reçue.</translation>
    </message>
    <message>
        <source>No calls yet. Choose a contact, and press Call.</source>
        <translation>Pas encore d’appels. Choisissez un contact, puis appuyez sur Appeler.</translation>
    </message>
    <message>
        <source>No requests. People who use your invitation appear here.</source>
        <translation>Aucune demande. Les personnes qui utilisent votre invitation apparaissent ici.</translation>
    </message>
    <message>
        <source>My name and photo</source>
        <translation>Mon nom et ma photo</translation>
    </message>
    <message>
        <source>Only a backup keeps your identity and your contacts safe.</source>
        <translation>Seule une sauvegarde protège votre identité et vos contacts.</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>Partage et noms</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>Appel de groupe</translation>
    </message>
    <message>
        <source>Rejoin the call</source>
        <translation>Revenir dans l&apos;appel</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SmallCall</name>
    <message>
        <source>Them</source>
        <translation>L’autre personne</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>Voir l’appel</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Raccrocher</translation>
    </message>
    <message>
        <source>%1 – Sotto</source>
        <translation>%1 – Sotto</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Réactiver</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le micro</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>Son micro est coupé</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundCheck</name>
    <message>
        <source>Hear myself</source>
        <translation>M’écouter</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>Niveau du micro</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Arrêter le test</translation>
    </message>
    <message>
        <source>Hear how you sound to others. Headphones work best.</source>
        <translation>Écoutez ce que les autres entendent. Un casque est préférable.</translation>
    </message>
    <message>
        <source>That was too loud. Move back, or turn the microphone down.</source>
        <translation>C’était trop fort. Reculez ou baissez le niveau du micro.</translation>
    </message>
    <message>
        <source>Your microphone works. Do you hear yourself?</source>
        <translation>Votre micro fonctionne. Vous entendez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Say something. If the bar stays still, try another microphone.</source>
        <translation>Dites quelque chose. Si la barre ne bouge pas, essayez un autre micro.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundControls</name>
    <message>
        <source>Microphone</source>
        <translation>Micro</translation>
    </message>
    <message>
        <source>Microphone channel</source>
        <translation>Canal du micro</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Haut-parleur</translation>
    </message>
    <message>
        <source>Ring on</source>
        <translation>Sonner sur</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Sonner</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Tous les canaux</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::StartPage</name>
    <message>
        <source>Start</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>J’ai une invitation</translation>
    </message>
    <message>
        <source>Test my sound</source>
        <translation>Tester mon son</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>Importer des contacts</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Bonjour, %1</translation>
    </message>
    <message>
        <source>To call someone, one of you invites the other. You need to do that only once.</source>
        <translation>Pour vous appeler, l’un de vous invite l’autre. Une seule fois suffit.</translation>
    </message>
    <message>
        <source>Choose a contact to call, or add someone new.</source>
        <translation>Choisissez un contact à appeler, ou ajoutez quelqu’un.</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>Copier mon invitation</translation>
    </message>
    <message>
        <source>Invite with spoken words</source>
        <translation>Inviter avec des mots à dire</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TalkKeyPortal</name>
    <message>
        <source>Talk, with push to talk</source>
        <translation>Parler, avec appuyer pour parler</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Timeline</name>
    <message>
        <source>Delay over time</source>
        <translation>Délai au fil du temps</translation>
    </message>
    <message>
        <source>▼ Outlier</source>
        <translation>▼ Pic</translation>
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
        <translation>Aucun&#xa0;: aucune étape n’a duré beaucoup plus que d’habitude.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Pics</translation>
    </message>
    <message>
        <source>Caused by</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Retard</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Tray</name>
    <message>
        <source>Show Sotto</source>
        <translation>Afficher Sotto</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Raccrocher</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>Ne pas déranger</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Sotto: calls cannot ring</source>
        <translation>Sotto&#xa0;: les appels ne peuvent pas sonner</translation>
    </message>
    <message>
        <source>Sotto: do not disturb</source>
        <translation>Sotto&#xa0;: ne pas déranger</translation>
    </message>
    <message>
        <source>Sotto: calls will ring</source>
        <translation>Sotto&#xa0;: les appels sonneront</translation>
    </message>
    <message>
        <source>Sotto: in a call, muted</source>
        <translation>Sotto&#xa0;: en appel, micro coupé</translation>
    </message>
    <message>
        <source>Sotto: in a call</source>
        <translation>Sotto&#xa0;: en appel</translation>
    </message>
    <message>
        <source>Sotto: incoming call</source>
        <translation>Sotto&#xa0;: appel entrant</translation>
    </message>
    <message>
        <source>Sotto: you missed a call</source>
        <translation>Sotto&#xa0;: vous avez manqué un appel</translation>
    </message>
    <message>
        <source>Sotto: you have a new message</source>
        <translation>Sotto&#xa0;: vous avez un nouveau message</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TrialView</name>
    <message>
        <source>Make Sotto&apos;s network worse, in each direction, and watch what that does to your call. The other person hears it too. It stops when the call ends.</source>
        <translation>Dégradez le réseau de Sotto, dans chaque sens, et observez l’effet sur votre appel. Votre correspondant l’entend aussi. L’essai s’arrête à la fin de l’appel.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Gigue</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Limite de débit</translation>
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
        <translation>Sotto est verrouillé</translation>
    </message>
    <message>
        <source>Calls cannot ring until you unlock it.</source>
        <translation>Aucun appel ne sonnera avant le déverrouillage.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Nobody can reset a passphrase</source>
        <translation>Personne ne peut réinitialiser une phrase secrète</translation>
    </message>
    <message>
        <source>You can start again from a backup or your recovery code. Quit Sotto, give the folder below another name, and start Sotto again. Keep that folder, in case you remember.

%1</source>
        <translation>Vous pouvez repartir d’une sauvegarde ou de votre code de récupération. Quittez Sotto, renommez le dossier ci-dessous, puis relancez Sotto. Gardez ce dossier, au cas où la phrase vous reviendrait.

%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>I have forgotten it</source>
        <translation>Je l’ai oubliée</translation>
    </message>
</context>
<context>
    <name>sotto::ui::WelcomePage</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Welcome to Sotto</source>
        <translation>Bienvenue dans Sotto</translation>
    </message>
    <message>
        <source>Check your sound</source>
        <translation>Vérifiez votre son</translation>
    </message>
    <message>
        <source>Private calls, straight from your computer to theirs. There is no account to make.</source>
        <translation>Des appels privés, directement d’un ordinateur à l’autre. Aucun compte à créer.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom&#xa0;?</translation>
    </message>
    <message>
        <source>The people you invite or call will see it.</source>
        <translation>Les personnes que vous invitez ou appelez le verront.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>I have a backup</source>
        <translation>J’ai une sauvegarde</translation>
    </message>
    <message>
        <source>I have a recovery code</source>
        <translation>J’ai un code de récupération</translation>
    </message>
    <message>
        <source>You can change all of this later, also during a call.</source>
        <translation>Vous pourrez tout modifier plus tard, même pendant un appel.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Type a name; a nickname will do.</source>
        <translation>Saisissez un nom&#xa0;; un surnom suffit.</translation>
    </message>
    <message>
        <source>I use Sotto on another computer</source>
        <translation>J’utilise Sotto sur un autre ordinateur</translation>
    </message>
</context>
</TS>
