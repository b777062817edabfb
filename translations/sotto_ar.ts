<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made by a language model. No native speaker has reviewed it. -->
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message>
        <source>Calling…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>يرن…</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>مكالمة واردة</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ التوصيل…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>جارٍ إعادة التوصيل…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>معلّقة</translation>
    </message>
    <message>
        <source>They have put you on hold</source>
        <translation>علّق الطرف الآخر المكالمة</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>متصل</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>ملغاة</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>مرفوضة</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>مشغول</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>لا رد</translation>
    </message>
    <message>
        <source>Not put through</source>
        <translation>لم تُوصَل المكالمة</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>انقطع الاتصال</translation>
    </message>
    <message>
        <source>Call ended</source>
        <translation>انتهت المكالمة</translation>
    </message>
    <message>
        <source>Missed, without ringing</source>
        <translation>فائتة، دون رنين</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>فائتة</translation>
    </message>
    <message>
        <source>Incoming · %1</source>
        <translation>واردة · %1</translation>
    </message>
    <message>
        <source>Outgoing · %1</source>
        <translation>صادرة · %1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>متصل</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>غير متصل</translation>
    </message>
    <message>
        <source>Has not added you yet</source>
        <translation>لم يضفك بعد</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>اتصال جيد</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>اتصال مقبول</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>اتصال ضعيف</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>جارٍ القياس</translation>
    </message>
    <message>
        <source>No voice from them</source>
        <translation>لا يصل صوتهم</translation>
    </message>
    <message>
        <source>They cannot hear you</source>
        <translation>لا يسمعونك</translation>
    </message>
    <message>
        <source>Did not get through</source>
        <translation>تعذّر الاتصال</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s)</source>
        <translation>
            <numerusform>%1 و%Ln آخر</numerusform>
            <numerusform>%1 و%Ln آخر</numerusform>
            <numerusform>%1 و%Ln آخران</numerusform>
            <numerusform>%1 و%Ln آخرون</numerusform>
            <numerusform>%1 و%Ln آخر</numerusform>
            <numerusform>%1 و%Ln آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s contact %2</source>
        <translation>‏%2، من جهات اتصال %1</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>مكالمة جماعية · %1</translation>
    </message>
    <message>
        <source>This copy of Sotto cannot protect calls from a later quantum computer.</source>
        <translation>هذه النسخة من Sotto لا تستطيع حماية المكالمات من حاسوب كمومي مستقبلي.</translation>
    </message>
    <message>
        <source>Their Sotto cannot protect this call from a later quantum computer.</source>
        <translation>نسخة Sotto لدى الطرف الآخر لا تستطيع حماية هذه المكالمة من حاسوب كمومي مستقبلي.</translation>
    </message>
    <message>
        <source>Their Sotto used to protect calls from a later quantum computer, and no longer does.</source>
        <translation>كانت نسخة Sotto لدى الطرف الآخر تحمي المكالمات من حاسوب كمومي مستقبلي، ولم تعد تفعل.</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>Copy report</source>
        <translation>نسخ التقرير</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>فحص اتصالي</translation>
    </message>
    <message>
        <source>The report is copied. It names no address and no person.</source>
        <translation>نُسخ التقرير. لا يذكر أي عنوان أو شخص.</translation>
    </message>
    <message>
        <source>Finding servers by name</source>
        <translation>العثور على الخوادم بأسمائها</translation>
    </message>
    <message>
        <source>Meeting place</source>
        <translation>مكان اللقاء</translation>
    </message>
    <message>
        <source>Opening in the router</source>
        <translation>الفتحة في الموجّه</translation>
    </message>
    <message>
        <source>Kind of router</source>
        <translation>نوع الموجّه</translation>
    </message>
    <message>
        <source>works</source>
        <translation>يعمل</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>يفشل</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>تم تخطيه</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>جارٍ الفحص</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>‏%1: %2. %3</translation>
    </message>
</context>
<context>
    <name>ElsewhereText</name>
    <message>
        <source>You are in a call with %1 on %2.</source>
        <translation>أنت في مكالمة مع %1 على %2.</translation>
    </message>
    <message>
        <source>Move it here</source>
        <translation>انقلها إلى هنا</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Western European</source>
        <translation>أوروبي غربي</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>أوروبي أوسط</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>بلطيقي</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>سيريلي</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>يوناني</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>تركي</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>عبري</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>عربي</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>فيتنامي</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>تايلندي</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>صيني مبسّط</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>صيني تقليدي</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>ياباني</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>كوري</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>يونيكود</translation>
    </message>
    <message>
        <source>As the file says, or else UTF-8</source>
        <translation>كما يذكر الملف، وإلا UTF-8</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>‏%1 (%2)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>ترميز النص</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Private calls with no server and no account.</source>
        <translation>مكالمات خاصة بلا خادم ولا حساب.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>عرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>عرض الإصدار.</translation>
    </message>
    <message>
        <source>The folder that holds your keys.</source>
        <translation>المجلد الذي يحوي مفاتيحك.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>مجلد</translation>
    </message>
    <message>
        <source>Use this address alone.</source>
        <translation>استخدام هذا العنوان وحده.</translation>
    </message>
    <message>
        <source>IP:PORT</source>
        <translation>IP:PORT</translation>
    </message>
    <message>
        <source>light, dark or contrast, instead of the setting.</source>
        <translation>‏light أو dark أو contrast، بدلا من الإعداد.</translation>
    </message>
    <message>
        <source>SHADE</source>
        <translation>مظهر</translation>
    </message>
    <message>
        <source>Start in the tray, or minimised.</source>
        <translation>البدء في شريط النظام، أو بنافذة مصغرة.</translation>
    </message>
    <message>
        <source>Tell the open window to: %1.</source>
        <translation>إرسال أمر إلى النافذة المفتوحة: %1.</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>إجراء</translation>
    </message>
    <message>
        <source>LINK</source>
        <translation>رابط</translation>
    </message>
    <message>
        <source>An invitation to open.</source>
        <translation>دعوة لفتحها.</translation>
    </message>
    <message>
        <source>[LINK]</source>
        <translation>[رابط]</translation>
    </message>
    <message>
        <source>--profile needs a folder.</source>
        <translation>يحتاج الخيار --profile إلى مجلد.</translation>
    </message>
    <message>
        <source>--theme is light, dark or contrast.</source>
        <translation>قيمة --theme هي light أو dark أو contrast.</translation>
    </message>
    <message>
        <source>--do takes one of: %1.</source>
        <translation>يقبل الخيار --do إحدى القيم: %1.</translation>
    </message>
    <message>
        <source>Besides options, Sotto takes only a link that begins with sotto:.</source>
        <translation>عدا الخيارات، لا يقبل Sotto إلا رابطا يبدأ بـ sotto:.</translation>
    </message>
    <message>
        <source>Sotto&apos;s window is not open with this profile.</source>
        <translation>نافذة Sotto غير مفتوحة بهذا الملف الشخصي.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, but does not respond.</source>
        <translation>يعمل Sotto بهذا الملف الشخصي، لكنه لا يستجيب.</translation>
    </message>
</context>
<context>
    <name>MessageQuestions</name>
    <message>
        <source>Delete this message?</source>
        <translation>حذف هذه الرسالة؟</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. They keep their copy.</source>
        <translation>ستُحذف من هذا الحاسوب نهائيًا، وتبقى نسخة الطرف الآخر عنده.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete all messages with %1?</source>
        <translation>حذف كل الرسائل مع %1؟</translation>
    </message>
    <message>
        <source>They are deleted from this computer for good. Backups that you have made still hold them.</source>
        <translation>ستُحذف من هذا الحاسوب نهائيًا، وتبقى في النسخ الاحتياطية التي أنشأتها.</translation>
    </message>
    <message>
        <source>Open %1?</source>
        <translation>فتح %1؟</translation>
    </message>
    <message>
        <source>Your browser will open this address, and the site will see where you are on the internet.</source>
        <translation>سيفتح متصفحك هذا العنوان، وسيرى الموقع مكانك على الإنترنت.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>تعذّر تشغيل أي متصفح.</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. If it is already on its way, it may still arrive.</source>
        <translation>تُحذف من هذا الحاسوب نهائيًا. وإن كانت في طريقها فقد تصل رغم ذلك.</translation>
    </message>
</context>
<context>
    <name>Node</name>
    <message>
        <source>That is not your current passphrase.</source>
        <translation>هذه ليست عبارة مرورك الحالية.</translation>
    </message>
    <message>
        <source>Sotto is locked.</source>
        <translation>‏Sotto مقفل.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>يتصل Sotto بالشبكة؛ حاول مجددا بعد لحظة.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; is working.</source>
        <translation>الميكروفون «%1» يعمل.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; is working.</source>
        <translation>مكبر الصوت «%1» يعمل.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; works at only %2 kHz, as Bluetooth headsets do while their microphone is in use, so voices sound dull.</source>
        <translation>يعمل «%1» بتردد %2 kHz فقط، كحال سماعات البلوتوث عند استخدام ميكروفونها، لذا تبدو الأصوات باهتة.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; gives only silence: check its mute switch and the system&apos;s sound and privacy settings.</source>
        <translation>لا يلتقط الميكروفون «%1» أي صوت: تحقق من زر الكتم فيه ومن إعدادات الصوت والخصوصية في النظام.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; does not respond.</source>
        <translation>جهاز الصوت «%1» لا يستجيب.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; has gone; the call goes on, and you will hear it again when it returns.</source>
        <translation>انفصل مكبر الصوت «%1»؛ المكالمة مستمرة، وستسمعها حين يعود.</translation>
    </message>
    <message>
        <source>%1 You cannot hear the call.</source>
        <translation>‏%1 لا يمكنك سماع المكالمة.</translation>
    </message>
    <message>
        <source>More than one sound device matches &quot;%1&quot;: &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>أكثر من جهاز صوت يطابق «%1»: «%2» و«%3».</translation>
    </message>
    <message>
        <source>No microphone was found.</source>
        <translation>لم يُعثر على ميكروفون.</translation>
    </message>
    <message>
        <source>No sound device was found to play on.</source>
        <translation>لم يُعثر على جهاز لتشغيل الصوت.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; was not found.</source>
        <translation>لم يُعثر على الميكروفون «%1».</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; was not found.</source>
        <translation>لم يُعثر على مكبر الصوت «%1».</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has no channel %2.</source>
        <translation>ليس في الميكروفون «%1» قناة رقمها %2.</translation>
    </message>
    <message>
        <source>You declined the call.</source>
        <translation>لقد رفضت المكالمة.</translation>
    </message>
    <message>
        <source>You cancelled the call.</source>
        <translation>لقد ألغيت المكالمة.</translation>
    </message>
    <message>
        <source>You hung up.</source>
        <translation>لقد أنهيت المكالمة.</translation>
    </message>
    <message>
        <source>The phone that answered does not belong to the person in the link, so the call was not put through.</source>
        <translation>الهاتف الذي رد لا يخص الشخص المذكور في الرابط، لذا لم تُوصَل المكالمة.</translation>
    </message>
    <message>
        <source>The call ended because the other phone stopped receiving your voice.</source>
        <translation>انتهت المكالمة لأن صوتك لم يعد يصل إلى الهاتف الآخر.</translation>
    </message>
    <message>
        <source>The other side hung up.</source>
        <translation>أنهى الطرف الآخر المكالمة.</translation>
    </message>
    <message>
        <source>You missed a call.</source>
        <translation>فاتتك مكالمة.</translation>
    </message>
    <message>
        <source>The other phone is busy; try again later.</source>
        <translation>الهاتف الآخر مشغول؛ حاول لاحقا.</translation>
    </message>
    <message>
        <source>The other phone rang, but nobody answered.</source>
        <translation>رن الهاتف الآخر، لكن لم يرد أحد.</translation>
    </message>
    <message>
        <source>This link does not let you ring; ask its owner for a new one.</source>
        <translation>هذا الرابط لا يتيح لك الاتصال؛ اطلب من صاحبه رابطا جديدا.</translation>
    </message>
    <message>
        <source>You are not among their contacts, so their phone did not ring; you have left a request to become one.</source>
        <translation>لست من جهات اتصاله، فلم يرن هاتفه؛ وقد تركت له طلبا لإضافتك.</translation>
    </message>
    <message>
        <source>The call was declined.</source>
        <translation>رُفضت المكالمة.</translation>
    </message>
    <message>
        <source>Voice is passing both ways again.</source>
        <translation>عاد الصوت يمر في الاتجاهين.</translation>
    </message>
    <message>
        <source>You can hear the other side, but your voice is not reaching them.</source>
        <translation>تسمع الطرف الآخر، لكن صوتك لا يصل إليه.</translation>
    </message>
    <message>
        <source>The other side&apos;s voice is not reaching you.</source>
        <translation>صوت الطرف الآخر لا يصل إليك.</translation>
    </message>
    <message>
        <source>No answer at the known addresses; still looking.</source>
        <translation>لا رد على العناوين المعروفة؛ البحث مستمر.</translation>
    </message>
    <message>
        <source>The other phone was found, but did not ring; try again.</source>
        <translation>عُثر على الهاتف الآخر، لكنه لم يرن؛ حاول مجددا.</translation>
    </message>
    <message>
        <source>The call was answered, but your voice did not reach the other side.</source>
        <translation>تم الرد على المكالمة، لكن صوتك لم يصل إلى الطرف الآخر.</translation>
    </message>
    <message>
        <source>The call was answered, but the other side&apos;s voice did not reach you.</source>
        <translation>تم الرد على المكالمة، لكن صوت الطرف الآخر لم يصل إليك.</translation>
    </message>
    <message>
        <source>You are already in a call.</source>
        <translation>أنت في مكالمة بالفعل.</translation>
    </message>
    <message>
        <source>The other phone was not reached in ten minutes. If its owner did enter the reply code, your two networks need a relay.</source>
        <translation>تعذر الوصول إلى الهاتف الآخر خلال عشر دقائق. إن كان صاحبه قد أدخل رمز الرد فعلا، فشبكتاكما تحتاجان إلى مرحّل.</translation>
    </message>
    <message>
        <source>The other phone did not come to the rendezvous. It may be closed or not use the rendezvous, or your two networks may need a relay.</source>
        <translation>لم يصل الهاتف الآخر إلى الملتقى. قد يكون مغلقا أو لا يستخدم الملتقى، أو قد تحتاج شبكتاكما إلى مرحّل.</translation>
    </message>
    <message>
        <source>It did not ring: do not disturb was on.</source>
        <translation>لم يرن الهاتف: كان وضع عدم الإزعاج مفعّلا.</translation>
    </message>
    <message>
        <source>It did not ring: this contact is muted.</source>
        <translation>لم يرن الهاتف: جهة الاتصال هذه مكتومة.</translation>
    </message>
    <message>
        <source>It did not ring: you were busy.</source>
        <translation>لم يرن الهاتف: كنت مشغولا.</translation>
    </message>
    <message>
        <source>The other side is reached only through relays, so it can be pinged at the tunnel and call layers alone.</source>
        <translation>لا يمكن الوصول إلى الطرف الآخر إلا عبر مرحّلات، لذا لا يمكن فحصه بـ ping إلا في طبقتي النفق والمكالمة.</translation>
    </message>
    <message>
        <source>You have no contact named %1, and this is no sotto: link.</source>
        <translation>ليست لديك جهة اتصال باسم %1، وهذا ليس رابط ⁦sotto:⁩ أيضا.</translation>
    </message>
    <message>
        <source>This is your own link; give it to the person who should call you.</source>
        <translation>هذا رابطك أنت؛ أعطه لمن تريد أن يتصل بك.</translation>
    </message>
    <message>
        <source>This link does not say where its phone is; ask its owner for a new one.</source>
        <translation>لا يحدد هذا الرابط مكان هاتفه؛ اطلب من صاحبه رابطا جديدا.</translation>
    </message>
    <message>
        <source>This link names a peer but no phone, so it cannot be called.</source>
        <translation>يشير هذا الرابط إلى نظير لا إلى هاتف، فلا يمكن الاتصال به.</translation>
    </message>
    <message>
        <source>That name has records, but no phone.</source>
        <translation>لهذا الاسم سجلات، لكن ليس له هاتف.</translation>
    </message>
    <message>
        <source>That name leads to your own phone.</source>
        <translation>هذا الاسم يؤدي إلى هاتفك أنت.</translation>
    </message>
    <message>
        <source>Nobody answered at the link&apos;s address: the other phone may be closed, behind a firewall or router, or somewhere else by now. Send its owner your own link as a reply, or both turn on the rendezvous or add a relay.</source>
        <translation>لم يرد أحد على عنوان الرابط: قد يكون الهاتف الآخر مغلقا، أو خلف جدار حماية أو راوتر، أو انتقل إلى مكان آخر. أرسل إلى صاحبه رابطك ردا عليه، أو فعّلا كلاكما الملتقى أو أضيفا مرحّلا.</translation>
    </message>
    <message>
        <source>No relay answered, so the other phone could not be looked for; check your network, and that you have a relay and it is running (a friends-only phone calls nobody without one).</source>
        <translation>لم يرد أي مرحّل، فتعذر البحث عن الهاتف الآخر؛ تحقق من شبكتك، ومن أن لديك مرحّلا وأنه يعمل (الهاتف المقتصر على الأصدقاء لا يتصل بأحد دون مرحّل).</translation>
    </message>
    <message>
        <source>The relays answered, but none of them could find the other phone; it may be closed, or linked to no relay of theirs.</source>
        <translation>ردت المرحّلات، لكن لم يجد أي منها الهاتف الآخر؛ قد يكون مغلقا، أو غير مرتبط بأي مرحّل تعرفه.</translation>
    </message>
    <message>
        <source>The relays know the other phone, but no connection to it came about; it may have just gone offline.</source>
        <translation>تعرف المرحّلات الهاتف الآخر، لكن تعذر إنشاء اتصال به؛ ربما انقطع عن الشبكة للتو.</translation>
    </message>
    <message>
        <source>The other phone was found, but no secure connection came about; try again.</source>
        <translation>عُثر على الهاتف الآخر، لكن تعذر إنشاء اتصال آمن؛ حاول مجددا.</translation>
    </message>
    <message>
        <source>The other phone does not know this link; ask its owner for a new one.</source>
        <translation>لا يعرف الهاتف الآخر هذا الرابط؛ اطلب من صاحبه رابطا جديدا.</translation>
    </message>
    <message>
        <source>The other phone closed the connection.</source>
        <translation>أغلق الهاتف الآخر الاتصال.</translation>
    </message>
    <message>
        <source>The other phone was restarted.</source>
        <translation>أعيد تشغيل الهاتف الآخر.</translation>
    </message>
    <message>
        <source>The connection to the other phone was lost; check the network and try again.</source>
        <translation>انقطع الاتصال بالهاتف الآخر؛ تحقق من الشبكة وحاول مجددا.</translation>
    </message>
    <message>
        <source>A contact needs a name.</source>
        <translation>تحتاج جهة الاتصال إلى اسم.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or a zone&apos;s id.</source>
        <translation>لا يمكن أن يكون اسم جهة الاتصال رابطا أو معرّف منطقة.</translation>
    </message>
    <message>
        <source>You have a record named %1 already.</source>
        <translation>لديك سجل باسم %1 بالفعل.</translation>
    </message>
    <message>
        <source>Your contact %1 has another key, so this may be somebody else; choose another name, or remove that contact first.</source>
        <translation>لجهة اتصالك %1 مفتاح آخر، فقد يكون هذا شخصا آخر؛ اختر اسما آخر، أو أزل جهة الاتصال تلك أولا.</translation>
    </message>
    <message>
        <source>You have no contact named %1.</source>
        <translation>ليست لديك جهة اتصال باسم %1.</translation>
    </message>
    <message>
        <source>You know nobody named %1.</source>
        <translation>لا تعرف أحدا باسم %1.</translation>
    </message>
    <message>
        <source>Several people call themselves %1; give the fingerprint.</source>
        <translation>عدة أشخاص يسمون أنفسهم %1؛ حدد البصمة.</translation>
    </message>
    <message>
        <source>This is a safety number or fingerprint, which is only for comparing; ask for an invitation, which begins with sotto:.</source>
        <translation>هذا رقم أمان أو بصمة، وهو للمقارنة فقط؛ اطلب دعوة، وهي تبدأ بـ ⁦sotto:⁩.</translation>
    </message>
    <message>
        <source>This link names a relay or device, but no person.</source>
        <translation>يشير هذا الرابط إلى مرحّل أو جهاز، لا إلى شخص.</translation>
    </message>
    <message>
        <source>This is your own invitation; give it to the person who should call you.</source>
        <translation>هذه دعوتك أنت؛ أعطها لمن تريد أن يتصل بك.</translation>
    </message>
    <message>
        <source>This invitation&apos;s identity has been revoked; ask for a new one.</source>
        <translation>أُبطلت هوية هذه الدعوة؛ اطلب دعوة جديدة.</translation>
    </message>
    <message>
        <source>An identity can have at most 100,000 contacts.</source>
        <translation>الحد الأقصى للهوية الواحدة 100,000 جهة اتصال.</translation>
    </message>
    <message>
        <source>At most 1000 contacts can be public.</source>
        <translation>الحد الأقصى لجهات الاتصال العامة 1000.</translation>
    </message>
    <message>
        <source>At most 100,000 people can be blocked.</source>
        <translation>يمكن حظر 100,000 شخص كحد أقصى.</translation>
    </message>
    <message>
        <source>Your identity has been restored on another device, and calls now go there; choose it again here to take them back.</source>
        <translation>استعيدت هويتك على جهاز آخر، والمكالمات تذهب إليه الآن؛ اخترها هنا مجددا لتعود المكالمات إليك.</translation>
    </message>
    <message>
        <source>This profile has no identity named %1.</source>
        <translation>ليس في هذا الملف الشخصي هوية باسم %1.</translation>
    </message>
    <message>
        <source>Several identities are named %1; give its id.</source>
        <translation>عدة هويات تحمل الاسم %1؛ حدد معرّف الهوية.</translation>
    </message>
    <message>
        <source>A profile can have at most 100 identities.</source>
        <translation>الحد الأقصى للملف الشخصي 100 هوية.</translation>
    </message>
    <message>
        <source>This profile has that identity already.</source>
        <translation>هذه الهوية موجودة في الملف الشخصي بالفعل.</translation>
    </message>
    <message>
        <source>An identity needs a name.</source>
        <translation>تحتاج الهوية إلى اسم.</translation>
    </message>
    <message>
        <source>This profile has an identity named %1 already.</source>
        <translation>في هذا الملف الشخصي هوية باسم %1 بالفعل.</translation>
    </message>
    <message>
        <source>That identity has been revoked.</source>
        <translation>أُبطلت هذه الهوية.</translation>
    </message>
    <message>
        <source>Part of this link is missing; copy the whole of it again.</source>
        <translation>جزء من هذا الرابط ناقص؛ انسخه كاملا مرة أخرى.</translation>
    </message>
    <message>
        <source>This link is mistyped or damaged; copy it again or ask for a new one.</source>
        <translation>هذا الرابط تالف أو فيه خطأ في الكتابة؛ انسخه مجددا أو اطلب رابطا جديدا.</translation>
    </message>
    <message>
        <source>This is not a Sotto link, which begins with &quot;sotto:&quot;.</source>
        <translation>هذا ليس رابط Sotto، فروابطه تبدأ بـ «⁦sotto:⁩».</translation>
    </message>
    <message>
        <source>This text is too long; paste only the link.</source>
        <translation>هذا النص طويل جدا؛ الصق الرابط وحده.</translation>
    </message>
    <message>
        <source>This text holds more than one link; paste only the one you mean.</source>
        <translation>في هذا النص أكثر من رابط؛ الصق الرابط المقصود وحده.</translation>
    </message>
    <message>
        <source>This link was made by a newer version of Sotto; update Sotto to use it.</source>
        <translation>أنشئ هذا الرابط بإصدار أحدث من Sotto؛ حدّث Sotto لاستخدامه.</translation>
    </message>
    <message>
        <source>This link was not put together correctly; ask for a new one.</source>
        <translation>لم يُنشأ هذا الرابط بشكل صحيح؛ اطلب رابطا جديدا.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact.</source>
        <translation>التسمية %1 تخص جهة اتصال.</translation>
    </message>
    <message>
        <source>%1 cannot be a label.</source>
        <translation>لا يصلح %1 أن يكون تسمية.</translation>
    </message>
    <message>
        <source>That expiry has passed already.</source>
        <translation>موعد الانتهاء هذا قد مضى.</translation>
    </message>
    <message>
        <source>A zone can have at most 1000 labels besides its contacts.</source>
        <translation>الحد الأقصى للمنطقة 1000 تسمية عدا جهات اتصالها.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact; remove that, or make it private.</source>
        <translation>التسمية %1 تخص جهة اتصال؛ أزلها أو اجعلها خاصة.</translation>
    </message>
    <message>
        <source>You have added no such record under %1.</source>
        <translation>لم تضف سجلا كهذا تحت %1.</translation>
    </message>
    <message>
        <source>A recovery code has 64 letters and digits, and this has %1.</source>
        <translation>يتكون رمز الاسترداد من 64 حرفا ورقما، وعددها هنا %1.</translation>
    </message>
    <message>
        <source>This recovery code is mistyped; compare it character by character.</source>
        <translation>في رمز الاسترداد هذا خطأ في الكتابة؛ راجعه حرفا حرفا.</translation>
    </message>
    <message>
        <source>This is not a vCard file; export your contacts as .vcf and try that.</source>
        <translation>هذا ليس ملف vCard؛ صدّر جهات اتصالك بصيغة ⁦.vcf⁩ وجرّب الملف الناتج.</translation>
    </message>
    <message>
        <source>That person has left no request.</source>
        <translation>لم يترك هذا الشخص طلبا.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this card.</source>
        <translation>ينتهي الملف في منتصف هذه البطاقة.</translation>
    </message>
    <message>
        <source>The file %1 holds no passphrase.</source>
        <translation>لا يحوي الملف %1 عبارة مرور.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no backup, so it was not replaced.</source>
        <translation>الملف %1 موجود وليس نسخة احتياطية، لذا لم يُستبدل.</translation>
    </message>
    <message>
        <source>The backup %1 has another passphrase or identity, so it was not replaced; choose another name.</source>
        <translation>للنسخة الاحتياطية %1 عبارة مرور أو هوية أخرى، لذا لم تُستبدل؛ اختر اسما آخر.</translation>
    </message>
    <message>
        <source>It did not ring: there had been too many calls in a row.</source>
        <translation>لم يرن الهاتف: وردت مكالمات كثيرة متتالية.</translation>
    </message>
    <message>
        <source>A node takes at most 16 workers.</source>
        <translation>تقبل العقدة 16 خيطا مساعدا كحد أقصى.</translation>
    </message>
    <message>
        <source>A node takes at most 256 peers.</source>
        <translation>تقبل العقدة 256 نظيرا كحد أقصى.</translation>
    </message>
    <message>
        <source>Peer %1 cannot be used. %2</source>
        <translation>لا يمكن استخدام النظير %1. %2</translation>
    </message>
    <message>
        <source>The link of peer %1 has no address; ask its owner for a new one.</source>
        <translation>رابط النظير %1 بلا عنوان؛ اطلب من صاحبه رابطا جديدا.</translation>
    </message>
    <message>
        <source>Sotto is running with the profile %1 already; close it, or use another.</source>
        <translation>يعمل Sotto بالملف الشخصي %1 بالفعل؛ أغلقه أو استخدم ملفا آخر.</translation>
    </message>
    <message>
        <source>A link needs a fixed port, and port 0 means any free one.</source>
        <translation>يحتاج الرابط إلى منفذ ثابت، والمنفذ 0 يعني أي منفذ متاح.</translation>
    </message>
    <message>
        <source>This link has no address; ask its owner for a new one.</source>
        <translation>هذا الرابط بلا عنوان؛ اطلب من صاحبه رابطا جديدا.</translation>
    </message>
    <message>
        <source>This is your own link; the reply code is the other person&apos;s.</source>
        <translation>هذا رابطك أنت؛ رمز الرد يأتي من الشخص الآخر.</translation>
    </message>
    <message>
        <source>Line %1 of %2 cannot be used. %3</source>
        <translation>لا يمكن استخدام السطر %1 من %2. %3</translation>
    </message>
    <message>
        <source>%1 has more than the 16 entries that are allowed.</source>
        <translation>يتجاوز %1 الحد المسموح به، وهو 16 إدخالا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a group&apos;s address, not one computer&apos;s.</source>
        <translation>‏«%1» عنوان مجموعة، لا عنوان حاسوب واحد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address, with or without a port.</source>
        <translation>‏«%1» ليس عنوان IP، سواء بمنفذ أو دونه.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain STUN server; use a stun: one.</source>
        <translation>‏«%1» ليس خادم STUN عاديا؛ استخدم خادما من نوع stun: بدلا منه.</translation>
    </message>
    <message>
        <source>A node takes at most 4 STUN servers and 4 public addresses.</source>
        <translation>تقبل العقدة 4 خوادم STUN و4 عناوين عامة كحد أقصى.</translation>
    </message>
    <message>
        <source>A friends-only node dials nobody that it finds, so it cannot use the local network&apos;s beacons, the rendezvous or the seed list.</source>
        <translation>العقدة المقتصرة على الأصدقاء لا تتصل بمن تعثر عليه، فلا يمكنها استخدام إشارات الشبكة المحلية ولا الملتقى ولا القائمة الأولية.</translation>
    </message>
    <message>
        <source>%1 names no host for the rendezvous.</source>
        <translation>لا يحدد %1 مضيفا للملتقى.</translation>
    </message>
    <message>
        <source>That identity is in use; switch to another first.</source>
        <translation>هذه الهوية قيد الاستخدام؛ بدّل إلى غيرها أولا.</translation>
    </message>
    <message>
        <source>Nothing was revoked.</source>
        <translation>لم يُبطل شيء.</translation>
    </message>
    <message>
        <source>There is no voice to measure yet.</source>
        <translation>لا صوت لقياسه بعد.</translation>
    </message>
    <message>
        <source>The call could not be dialled.</source>
        <translation>تعذر إجراء المكالمة.</translation>
    </message>
    <message>
        <source>The call was given up before it was answered.</source>
        <translation>ألغيت المكالمة قبل الرد عليها.</translation>
    </message>
    <message>
        <source>The name could not be looked up; check the name, and that you have a working relay.</source>
        <translation>تعذر البحث عن الاسم؛ تحقق منه، ومن أن لديك مرحّلا يعمل.</translation>
    </message>
    <message>
        <source>No way to the other phone was found: it is closed, or a router or firewall stands between you; try a relay that you both use.</source>
        <translation>لم يُعثر على طريق إلى الهاتف الآخر: إما أنه مغلق، أو أن بينكما راوتر أو جدار حماية؛ جرّب مرحّلا تستخدمانه معا.</translation>
    </message>
    <message>
        <source>The other phone was reached, but no secure connection came about; try again.</source>
        <translation>تم الوصول إلى الهاتف الآخر، لكن تعذر إنشاء اتصال آمن؛ حاول مجددا.</translation>
    </message>
    <message>
        <source>The other phone was reached, but did not ring: it is busy, or does not take your calls.</source>
        <translation>تم الوصول إلى الهاتف الآخر، لكنه لم يرن: إما أنه مشغول، أو لا يقبل مكالماتك.</translation>
    </message>
    <message>
        <source>The network worked, but the call was not answered.</source>
        <translation>عملت الشبكة، لكن لم يرد أحد على المكالمة.</translation>
    </message>
    <message>
        <source>The call was answered, but voice did not pass both ways; a firewall may block one direction, so try TCP or a relay.</source>
        <translation>تم الرد على المكالمة، لكن الصوت لم يمر في الاتجاهين؛ قد يحجب جدار حماية أحدهما، فجرّب TCP أو مرحّلا.</translation>
    </message>
    <message>
        <source>Your computer stalls, so %1 % of the voice is missing; close programs that keep it busy.</source>
        <translation>حاسوبك يتعثر، فيضيع %1 % من الصوت؛ أغلق البرامج التي تشغله.</translation>
    </message>
    <message>
        <source>Their computer stalls, so %1 % of the voice is missing; ask them to close programs that keep it busy.</source>
        <translation>حاسوب الطرف الآخر يتعثر، فيضيع %1 % من الصوت؛ اطلب منه إغلاق البرامج التي تشغله.</translation>
    </message>
    <message>
        <source>The network from them to you loses or holds up packets, so %1 % of their voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>الشبكة من الطرف الآخر إليك تفقد الحزم أو تؤخرها، فيضيع %1 % من صوته؛ على من يستخدم Wi-Fi الاقتراب من الراوتر أو استخدام كابل.</translation>
    </message>
    <message>
        <source>The network from you to them loses or holds up packets, so %1 % of your voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>الشبكة منك إلى الطرف الآخر تفقد الحزم أو تؤخرها، فيضيع %1 % من صوتك؛ على من يستخدم Wi-Fi الاقتراب من الراوتر أو استخدام كابل.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; try a direct call, or a relay that is nearer.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في الشبكة بينكما؛ جرّب مكالمة مباشرة أو مرحّلا أقرب.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; unless you are far apart, stop downloads and leave any VPN.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في الشبكة بينكما؛ إن لم تكونا متباعدين، فأوقف التنزيلات وافصل أي VPN.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for packets that the network between you delivers unevenly; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في انتظار حزم توصلها الشبكة بينكما بلا انتظام؛ على من يستخدم Wi-Fi الاقتراب من الراوتر أو استخدام كابل.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them filling long packets for a narrow line; stop uploads, and turn Save data off at both ends.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في ملء حزم طويلة لخط محدود السعة؛ أوقف رفع الملفات، وعطّل «توفير البيانات» لدى الطرفين.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in your sound device; try a wired one instead of Bluetooth.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في جهاز الصوت لديك؛ جرّب جهازا سلكيا بدل البلوتوث.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in their sound device; they could try a wired one instead of Bluetooth.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في جهاز الصوت لدى الطرف الآخر؛ يمكنه تجربة جهاز سلكي بدل البلوتوث.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for your computer; close programs that keep it busy.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في انتظار حاسوبك؛ أغلق البرامج التي تشغله.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for their computer; ask them to close programs that keep it busy.</source>
        <translation>يستغرق الصوت %1 ms، منها %2 في انتظار حاسوب الطرف الآخر؛ اطلب منه إغلاق البرامج التي تشغله.</translation>
    </message>
    <message>
        <source>The call is on hold.</source>
        <translation>المكالمة معلّقة.</translation>
    </message>
    <message>
        <source>The connection broke off; check the network at both ends, and call again.</source>
        <translation>انقطع الاتصال؛ تحقق من الشبكة لدى الطرفين، ثم أعد الاتصال.</translation>
    </message>
    <message>
        <source>Voice has stopped passing: the network is down at one end, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>توقف مرور الصوت: الشبكة مقطوعة لدى أحدكما، أو تجمد حاسوب الطرف الآخر؛ تحقق من اتصالك وانتظر لحظة.</translation>
    </message>
    <message>
        <source>The whole delay is not known: the call is too young, or a sound device is missing.</source>
        <translation>التأخير الكلي غير معروف: المكالمة بدأت للتو، أو أحد أجهزة الصوت مفقود.</translation>
    </message>
    <message>
        <source>Nothing is wrong: the voice takes about %1 ms, and hardly any of it is missing.</source>
        <translation>لا مشكلة: يستغرق الصوت نحو %1 ms، ولا يكاد يضيع منه شيء.</translation>
    </message>
    <message>
        <source>A label cannot be empty.</source>
        <translation>لا يمكن أن تكون التسمية فارغة.</translation>
    </message>
    <message>
        <source>A label cannot hold a dot.</source>
        <translation>لا يمكن أن تحوي التسمية نقطة.</translation>
    </message>
    <message>
        <source>A label can have at most 63 bytes.</source>
        <translation>الحد الأقصى للتسمية 63 بايت.</translation>
    </message>
    <message>
        <source>A name can have at most 32 labels.</source>
        <translation>الحد الأقصى للاسم 32 تسمية.</translation>
    </message>
    <message>
        <source>The name leads on into DNS, which Sotto never asks.</source>
        <translation>يحيل الاسم إلى DNS، ولا يستعلم Sotto منه أبدا.</translation>
    </message>
    <message>
        <source>The delegation under %1 is not valid.</source>
        <translation>التفويض تحت %1 غير صالح.</translation>
    </message>
    <message>
        <source>The name leads round in a circle.</source>
        <translation>يدور الاسم في حلقة مفرغة.</translation>
    </message>
    <message>
        <source>%1 has a critical record of a kind that this Sotto does not know.</source>
        <translation>لدى %1 سجل حرج من نوع لا يعرفه هذا الإصدار من Sotto.</translation>
    </message>
    <message>
        <source>There is no record under %1.</source>
        <translation>لا يوجد سجل تحت %1.</translation>
    </message>
    <message>
        <source>The records under %1 contradict each other.</source>
        <translation>السجلات تحت %1 متعارضة.</translation>
    </message>
    <message>
        <source>%1 is no zone, so there is no %2 in it.</source>
        <translation>‏%1 ليس منطقة، فلا يوجد فيه %2.</translation>
    </message>
    <message>
        <source>The records of %1 would take more than 2048 bytes.</source>
        <translation>سيتجاوز حجم سجلات %1 حد 2048 بايت.</translation>
    </message>
    <message>
        <source>A NICK record belongs under the label @.</source>
        <translation>مكان سجل NICK تحت التسمية @.</translation>
    </message>
    <message>
        <source>The label @ cannot lead to another zone or name.</source>
        <translation>لا يمكن أن تؤدي التسمية @ إلى منطقة أخرى أو اسم آخر.</translation>
    </message>
    <message>
        <source>A delegation or redirect must be the only record of %1, but for one shadow.</source>
        <translation>يجب أن يكون التفويض أو إعادة التوجيه السجل الوحيد لـ %1، باستثناء سجل ظل واحد.</translation>
    </message>
    <message>
        <source>%1 is not an IPv6 address, such as 2001:db8::1.</source>
        <translation>‏%1 ليس عنوان IPv6، مثل ⁦2001:db8::1⁩.</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address, such as 192.0.2.1.</source>
        <translation>‏%1 ليس عنوان IPv4، مثل 192.0.2.1.</translation>
    </message>
    <message>
        <source>A PHONE record takes a sotto: link, or GNUnet&apos;s LINE-PEER.</source>
        <translation>يقبل سجل PHONE رابط ⁦sotto:⁩ أو صيغة LINE-PEER الخاصة بـ GNUnet.</translation>
    </message>
    <message>
        <source>A redirect must end in .+ for this zone, or in a zone&apos;s id.</source>
        <translation>يجب أن تنتهي إعادة التوجيه بـ ⁦.+⁩ لهذه المنطقة، أو بمعرّف منطقة.</translation>
    </message>
    <message>
        <source>A BOX takes a protocol, a port, a type and a value, as in: 6 443 TXT hello.</source>
        <translation>يقبل سجل BOX بروتوكولا ومنفذا ونوعا وقيمة، مثل: ⁦6 443 TXT hello⁩.</translation>
    </message>
    <message>
        <source>%1 is not a record type; there are PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A and AAAA.</source>
        <translation>‏%1 ليس نوع سجل؛ الأنواع هي PHONE وEDKEY وNICK وREDIRECT وBOX وTXT وA وAAAA.</translation>
    </message>
    <message>
        <source>A record needs a value.</source>
        <translation>يحتاج السجل إلى قيمة.</translation>
    </message>
    <message>
        <source>An expiry is a span such as 30m, 12h, 7d or 4w, a date such as 2030-01-31, or never.</source>
        <translation>الانتهاء مدة مثل 30m أو 12h أو 7d أو 4w، أو تاريخ مثل ⁦2030-01-31⁩، أو never.</translation>
    </message>
    <message>
        <source>This computer&apos;s clock differs from the relays&apos; by about %1 h, and names work only within an hour; check the date and time.</source>
        <translation>تختلف ساعة هذا الحاسوب عن ساعة المرحّلات بنحو %1 h، ولا تعمل الأسماء إن زاد الفرق على ساعة؛ تحقق من التاريخ والوقت.</translation>
    </message>
    <message>
        <source>You have no contact or record named %1.</source>
        <translation>ليست لديك جهة اتصال ولا سجل باسم %1.</translation>
    </message>
    <message>
        <source>The zone of %1 has no valid key.</source>
        <translation>ليس لمنطقة %1 مفتاح صالح.</translation>
    </message>
    <message>
        <source>The records of %1 have expired, unless this computer&apos;s clock is wrong.</source>
        <translation>انتهت صلاحية سجلات %1، إلا إن كانت ساعة هذا الحاسوب خاطئة.</translation>
    </message>
    <message>
        <source>The records of %1 cannot be read.</source>
        <translation>تتعذر قراءة سجلات %1.</translation>
    </message>
    <message>
        <source>That identity has been revoked, and may be in the wrong hands; ask its owner for a new invitation.</source>
        <translation>أُبطلت هذه الهوية، وقد تكون في أيدٍ غير أمينة؛ اطلب من صاحبها دعوة جديدة.</translation>
    </message>
    <message>
        <source>PKEY (ECDSA) zones are not supported; Sotto uses EDKEY (EdDSA) zones only.</source>
        <translation>مناطق PKEY (ECDSA) غير مدعومة؛ يستخدم Sotto مناطق EDKEY (EdDSA) فقط.</translation>
    </message>
    <message>
        <source>A zone&apos;s id has 58 characters and begins with 000g05; this one is cut short or mistyped.</source>
        <translation>يتكون معرّف المنطقة من 58 حرفا ويبدأ بـ 000g05؛ وهذا ناقص أو فيه خطأ في الكتابة.</translation>
    </message>
    <message>
        <source>This is not a GNUnet ego file, which has 36 bytes and lies in the folder identity/egos.</source>
        <translation>هذا ليس ملف ego من GNUnet، فذاك حجمه 36 بايت ويوجد في المجلد identity/egos.</translation>
    </message>
    <message>
        <source>A phone cannot both echo its caller and speak a file.</source>
        <translation>لا يمكن للهاتف أن يردد صوت المتصل ويشغّل ملفا في آن واحد.</translation>
    </message>
    <message>
        <source>The sound file to speak and the one to write are the same file.</source>
        <translation>ملف الصوت المراد تشغيله هو نفسه المراد الكتابة فيه.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no port from 1 to 65535 after its colon.</source>
        <translation>ليس في «%1» منفذ من 1 إلى 65535 بعد النقطتين.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name or an IP address.</source>
        <translation>‏«%1» ليس اسم مضيف ولا عنوان IP.</translation>
    </message>
    <message>
        <source>The STUN server %1 was not found; check its name and your network.</source>
        <translation>لم يُعثر على خادم STUN المسمى %1؛ تحقق من اسمه ومن شبكتك.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so others can reach Sotto over UDP alone.</source>
        <translation>يستخدم برنامج آخر منفذ TCP رقم %1، فلا يصل الآخرون إلى Sotto إلا عبر UDP.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened (%2).</source>
        <translation>تعذر فتح جهاز الصوت «%1» (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pipe, and Sotto needs an ordinary sound file.</source>
        <translation>‏«%1» أنبوب، ويحتاج Sotto إلى ملف صوت عادي.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be written (%2).</source>
        <translation>تتعذر كتابة ملف الصوت «%1» (%2).</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; does not exist.</source>
        <translation>ملف الصوت «%1» غير موجود.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a sound file.</source>
        <translation>‏«%1» مجلد، لا ملف صوت.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be read (%2).</source>
        <translation>تتعذر قراءة ملف الصوت «%1» (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound file that Sotto can read, such as WAV, FLAC or Ogg.</source>
        <translation>‏«%1» ليس ملف صوت يستطيع Sotto قراءته، مثل WAV أو FLAC أو Ogg.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; holds no sound.</source>
        <translation>ملف الصوت «%1» خالٍ من الصوت.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has a sample rate of %2 Hz, outside 1 to 768 kHz.</source>
        <translation>معدل العينات في ملف الصوت «%1» هو %2 Hz، وهو خارج المدى من 1 إلى 768 kHz.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has reached its limit of 12 hours.</source>
        <translation>بلغ ملف الصوت «%1» حده الأقصى، وهو 12 ساعة.</translation>
    </message>
    <message>
        <source>Port %1 is already in use, by another program or another copy of Sotto.</source>
        <translation>المنفذ %1 يستخدمه برنامج آخر أو نسخة أخرى من Sotto.</translation>
    </message>
    <message>
        <source>Cannot listen on %1, which is not an address of this computer.</source>
        <translation>يتعذر الاستماع على %1، فهو ليس من عناوين هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 (%2).</source>
        <translation>يتعذر الاستماع على %1 (%2).</translation>
    </message>
    <message>
        <source>More was written to the pipe than it had room for.</source>
        <translation>كُتب في الأنبوب أكثر مما يتسع له.</translation>
    </message>
    <message>
        <source>Nothing waits on that port at the other end; start &quot;pipe --open&quot; there first.</source>
        <translation>لا شيء ينتظر على ذلك المنفذ لدى الطرف الآخر؛ شغّل «⁦pipe --open⁩» هناك أولا.</translation>
    </message>
    <message>
        <source>The other end closed the pipe before it had everything.</source>
        <translation>أغلق الطرف الآخر الأنبوب قبل أن يستلم كل شيء.</translation>
    </message>
    <message>
        <source>The sender stopped before the end, so the data is incomplete.</source>
        <translation>توقف المرسل قبل النهاية، فالبيانات ناقصة.</translation>
    </message>
    <message>
        <source>The pipe was closed here before its end.</source>
        <translation>أُغلق الأنبوب هنا قبل نهايته.</translation>
    </message>
    <message>
        <source>There is no call whose other end could be pinged.</source>
        <translation>لا توجد مكالمة لفحص طرفها الآخر بـ ping.</translation>
    </message>
    <message>
        <source>That name has no %1 record.</source>
        <translation>ليس لهذا الاسم سجل %1.</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short; try another copy.</source>
        <translation>هذه النسخة الاحتياطية تالفة أو ناقصة؛ جرّب نسخة أخرى.</translation>
    </message>
    <message>
        <source>A backup needs a passphrase.</source>
        <translation>تحتاج النسخة الاحتياطية إلى عبارة مرور.</translation>
    </message>
    <message>
        <source>This backup is empty; try another copy.</source>
        <translation>هذه النسخة الاحتياطية فارغة؛ جرّب نسخة أخرى.</translation>
    </message>
    <message>
        <source>This is not a Sotto backup.</source>
        <translation>هذه ليست نسخة احتياطية من Sotto.</translation>
    </message>
    <message>
        <source>This backup is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>هذه النسخة الاحتياطية من إصدار أحدث من Sotto؛ حدّث Sotto لاستخدامها.</translation>
    </message>
    <message>
        <source>There is too little free memory to use a passphrase.</source>
        <translation>الذاكرة المتاحة لا تكفي لاستخدام عبارة مرور.</translation>
    </message>
    <message>
        <source>That is not this backup&apos;s passphrase.</source>
        <translation>هذه ليست عبارة مرور هذه النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>The profile %1 is locked by another program.</source>
        <translation>الملف الشخصي %1 يقفله برنامج آخر.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be saved because the disk is full.</source>
        <translation>يتعذر حفظ الملف الشخصي %1 لأن القرص ممتلئ.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be used: %2.</source>
        <translation>يتعذر استخدام الملف الشخصي %1: %2.</translation>
    </message>
    <message>
        <source>The file %1 has more than %2 bytes, which is too much for its kind.</source>
        <translation>يتجاوز حجم الملف %1 حد %2 بايت، وهذا كثير على ملف من نوعه.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: %2.</source>
        <translation>تتعذر قراءة الملف %1: %2.</translation>
    </message>
    <message>
        <source>The file %1 cannot be written: %2.</source>
        <translation>تتعذر كتابة الملف %1: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>الملف الشخصي %1 من إصدار أحدث من Sotto؛ حدّث Sotto لاستخدامه.</translation>
    </message>
    <message>
        <source>A profile cannot be made in %1: %2.</source>
        <translation>يتعذر إنشاء ملف شخصي في %1: %2.</translation>
    </message>
    <message>
        <source>The profile %1 needs its passphrase.</source>
        <translation>يحتاج الملف الشخصي %1 إلى عبارة مروره.</translation>
    </message>
    <message>
        <source>That is not this profile&apos;s passphrase.</source>
        <translation>هذه ليست عبارة مرور هذا الملف الشخصي.</translation>
    </message>
    <message>
        <source>This profile is not stored, so it cannot have a passphrase.</source>
        <translation>هذا الملف الشخصي غير مخزّن، فلا يمكن تعيين عبارة مرور له.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile and would be locked out of it; close it first.</source>
        <translation>يعمل Sotto بهذا الملف الشخصي وسيفقد الوصول إليه؛ أغلقه أولا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address and port like 192.0.2.1:4000 or [::1]:4000.</source>
        <translation>‏«%1» ليس عنوانا ومنفذا مثل 192.0.2.1:4000 أو ⁦[::1]:4000⁩.</translation>
    </message>
    <message>
        <source>The port in &quot;%1&quot; is not a number from 0 to 65535.</source>
        <translation>المنفذ في «%1» ليس رقما من 0 إلى 65535.</translation>
    </message>
    <message>
        <source>The other phone was found, but not by enough ways with no relay in common; both ends need a relay for each share.</source>
        <translation>عُثر على الهاتف الآخر، لكن ليس عبر طرق كافية بلا مرحّل مشترك؛ يحتاج الطرفان إلى مرحّل لكل حصة.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so nothing was sent to the other phone. Hiding takes one relay of yours that is running, and for each further hop another on a different network.</source>
        <translation>تعذر إخفاء عنوانك، فلم يُرسل شيء إلى الهاتف الآخر. يتطلب الإخفاء مرحّلا من مرحّلاتك قيد التشغيل، ومرحّلا آخر على شبكة مختلفة لكل قفزة إضافية.</translation>
    </message>
    <message>
        <source>A circuit has at most 3 hops.</source>
        <translation>للدائرة 3 قفزات على الأكثر.</translation>
    </message>
    <message>
        <source>A packet is split into at most 3 shares.</source>
        <translation>تُقسم الحزمة إلى 3 حصص على الأكثر.</translation>
    </message>
    <message>
        <source>A call can be hidden or split, but not both.</source>
        <translation>يمكن إخفاء المكالمة أو تقسيمها، لا الاثنان معا.</translation>
    </message>
    <message>
        <source>A relay cannot hide its address.</source>
        <translation>لا يستطيع المرحّل إخفاء عنوانه.</translation>
    </message>
    <message>
        <source>A node that hides its address shows it to nobody but its first relay, so it cannot use beacons, port mapping, STUN, the rendezvous, reply codes, a public address or a QUIC port, or relay for contacts.</source>
        <translation>العقدة التي تخفي عنوانها لا تظهره إلا لمرحّلها الأول، فلا يمكنها استخدام الإشارات أو فتح المنافذ أو STUN أو الملتقى أو رموز الرد أو عنوان عام أو منفذ QUIC، ولا الترحيل لجهات الاتصال.</translation>
    </message>
    <message>
        <source>A node that uses UDP or TCP alone cannot have a QUIC port.</source>
        <translation>العقدة التي تستخدم UDP أو TCP وحده لا يكون لها منفذ QUIC.</translation>
    </message>
    <message>
        <source>This build of Sotto has no QUIC.</source>
        <translation>هذه النسخة من Sotto لا تدعم QUIC.</translation>
    </message>
    <message>
        <source>QUIC needs a port of its own, and %1 is the node&apos;s.</source>
        <translation>يحتاج QUIC إلى منفذ خاص به، والمنفذ %1 للعقدة.</translation>
    </message>
    <message>
        <source>Sotto is not allowed to listen on port %1; ports below 1024 need a privilege.</source>
        <translation>لا يُسمح لـ Sotto بالاستماع على المنفذ %1؛ المنافذ دون 1024 تحتاج إلى صلاحية.</translation>
    </message>
    <message>
        <source>There is no encoding named &quot;%1&quot;; one such name is windows-1252.</source>
        <translation>لا يوجد ترميز باسم «%1»؛ من الأسماء الصالحة windows-1252.</translation>
    </message>
    <message>
        <source>Line %1 is not text in the encoding %2.</source>
        <translation>السطر %1 ليس نصا بالترميز %2.</translation>
    </message>
    <message>
        <source>The backup %1 holds what this profile lacks, so it was not replaced; restore it first, or choose another name.</source>
        <translation>تحتوي النسخة الاحتياطية %1 على ما ليس في هذا الملف الشخصي، فلم تُستبدل؛ استعدها أولا أو اختر اسما آخر.</translation>
    </message>
    <message>
        <source>A circuit has from 1 to 3 hops.</source>
        <translation>تتكون السلسلة من 1 إلى 3 قفزات.</translation>
    </message>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>يمكنك استخدام 32 مرحّلا على الأكثر.</translation>
    </message>
    <message>
        <source>This profile hides its address. %1</source>
        <translation>يخفي هذا الملف الشخصي عنوانه. %1</translation>
    </message>
    <message>
        <source>The file %1 exists and is no report of this kind, so it was not replaced; choose another name.</source>
        <translation>الملف %1 موجود وليس تقريرا من هذا النوع، فلم يُستبدل؛ اختر اسما آخر.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, which keeps the passphrase the same: &quot;iconv -f windows-1252 -t UTF-8&quot; converts a file that an earlier Sotto took, or &quot;-f UTF-16LE&quot; or &quot;-f UTF-16BE&quot; if it has two bytes for each letter.</source>
        <translation>‏%2 احفظ %1 بترميز UTF-8، ولن تتغير عبارة المرور: يحوّل الأمر &quot;iconv -f windows-1252 -t UTF-8&quot; ملفا قبله إصدار سابق من Sotto، أو &quot;-f UTF-16LE&quot; أو &quot;-f UTF-16BE&quot; إن كان لكل حرف بايتان.</translation>
    </message>
    <message>
        <source>No vCard was found. %1</source>
        <translation>لم يُعثر على أي بطاقة vCard. %1</translation>
    </message>
    <message>
        <source>Its link names a contact who has not signed it, so it replaces nothing.</source>
        <translation>يذكر رابطها جهة اتصال لم توقّعه، فلا يستبدل شيئا.</translation>
    </message>
    <message>
        <source>The file %1 holds something other than an export of these contacts, so it was not replaced; choose another name.</source>
        <translation>يحتوي الملف %1 على غير تصدير لجهات الاتصال هذه، فلم يُستبدل؛ اختر اسما آخر.</translation>
    </message>
    <message>
        <source>A relay or router dropped their voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>أسقط مرحّل أو موجّه صوتهم مع أنه مرّر حزما أخرى، ففُقد منه %1 %؛ يتجنب Sotto ذلك المسار إن وُجد غيره.</translation>
    </message>
    <message>
        <source>A relay or router dropped your voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>أسقط مرحّل أو موجّه صوتك مع أنه مرّر حزما أخرى، ففُقد منه %1 %؛ يتجنب Sotto ذلك المسار إن وُجد غيره.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which their voice did not reach you; check the network at both ends, and call again.</source>
        <translation>انقطع الاتصال بعد %1 ث لم يصلك فيها صوتهم؛ افحص الشبكة عند الطرفين واتصل من جديد.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which your voice did not reach them; check the network at both ends, and call again.</source>
        <translation>انقطع الاتصال بعد %1 ث لم يصلهم فيها صوتك؛ افحص الشبكة عند الطرفين واتصل من جديد.</translation>
    </message>
    <message>
        <source>Their voice has not reached you for %1 s: the network is down or blocks it, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>لم يصلك صوتهم منذ %1 ث: الشبكة متوقفة أو تحجبه، أو حاسوبهم عالق؛ افحص اتصالك وانتظر قليلا.</translation>
    </message>
    <message>
        <source>Your voice has not reached them for %1 s, though theirs reaches you: a router, firewall or relay drops it; wait a moment, or try another network.</source>
        <translation>لم يصلهم صوتك منذ %1 ث مع أن صوتهم يصلك: يُسقطه موجّه أو جدار حماية أو مرحّل؛ انتظر قليلا أو جرّب شبكة أخرى.</translation>
    </message>
    <message>
        <source>For %1 s their voice did not reach you at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>لم يصلك صوتهم إطلاقا لمدة %1 ث: كان المسار بينكما منقطعا أو يُسقطه، أو كان أحد الحاسوبين عالقا.</translation>
    </message>
    <message>
        <source>For %1 s your voice did not reach them at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>لم يصلهم صوتك إطلاقا لمدة %1 ث: كان المسار بينكما منقطعا أو يُسقطه، أو كان أحد الحاسوبين عالقا.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no recording of Sotto&apos;s, so it was not replaced; choose another name.</source>
        <translation>الملف %1 موجود وليس تسجيلا من Sotto، فلم يُستبدل؛ اختر اسما آخر.</translation>
    </message>
    <message>
        <source>The earlier recording is kept as %1.</source>
        <translation>حُفظ التسجيل السابق باسم %1.</translation>
    </message>
    <message>
        <source>The profile %1 is damaged.</source>
        <translation>الملف الشخصي %1 تالف.</translation>
    </message>
    <message>
        <source>The file %1 is not a Sotto profile.</source>
        <translation>الملف %1 ليس ملفا شخصيا لـ Sotto.</translation>
    </message>
    <message>
        <source>The profile %1 is empty.</source>
        <translation>الملف الشخصي %1 فارغ.</translation>
    </message>
    <message>
        <source>There is too little free memory to read the file %1.</source>
        <translation>لا تكفي الذاكرة المتاحة لقراءة الملف %1.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, or name its encoding (on the command line, with --encoding NAME).</source>
        <translation>‏%2 احفظ %1 بترميز UTF-8، أو حدّد ترميزه (في سطر الأوامر بالخيار ‎--encoding NAME).</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8.</source>
        <translation>‏%2 احفظ %1 بترميز UTF-8.</translation>
    </message>
    <message>
        <source>The file %1 cannot be kept under another name in its folder: %2.</source>
        <translation>تعذّر حفظ الملف %1 باسم آخر في مجلده: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is gone.</source>
        <translation>الملف الشخصي %1 مفقود.</translation>
    </message>
    <message>
        <source>%1 Sotto has a last good copy, which &quot;sotto-cli restore --last-good&quot; puts in its place.</source>
        <translation>‏%1 لدى Sotto آخر نسخة سليمة، ويضعها مكانه الأمر &quot;sotto-cli restore --last-good&quot;.</translation>
    </message>
    <message>
        <source>%1 Move its folder away, then restore a backup or start afresh.</source>
        <translation>‏%1 انقل مجلده بعيدا، ثم استعد نسخة احتياطية أو ابدأ من جديد.</translation>
    </message>
    <message>
        <source>There is no profile in %1.</source>
        <translation>لا يوجد ملف شخصي في %1.</translation>
    </message>
    <message>
        <source>The profile is whole, so it was not replaced.</source>
        <translation>الملف الشخصي سليم، فلم يُستبدل.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile; close it first.</source>
        <translation>يعمل Sotto بهذا الملف الشخصي؛ أغلقه أولا.</translation>
    </message>
    <message>
        <source>The profile has been given a new passphrase; start Sotto again.</source>
        <translation>صار للملف الشخصي عبارة مرور جديدة؛ شغّل Sotto من جديد.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, and would not obey new privacy settings; close it first.</source>
        <translation>يعمل Sotto بهذا الملف الشخصي ولن يطبّق إعدادات خصوصية جديدة؛ أغلقه أولا.</translation>
    </message>
    <message>
        <source>Its %1 is not text in the encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>حقلها %1 ليس نصا بالترميز %2؛ حدّد الترميز الصحيح (في سطر الأوامر بالخيار --encoding NAME).</translation>
    </message>
    <message>
        <source>Its %1 is in the unknown encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>حقلها %1 بالترميز المجهول %2؛ حدّد الترميز الصحيح (في سطر الأوامر بالخيار --encoding NAME).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not connected, so this call uses &quot;%2&quot;.</source>
        <translation>الجهاز &quot;%1&quot; غير موصول، لذا تستخدم هذه المكالمة &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>This computer&apos;s sound server (PipeWire or PulseAudio) does not answer; restart it, or log out and in again.</source>
        <translation>خادم الصوت في هذا الحاسوب (PipeWire أو PulseAudio) لا يستجيب؛ أعد تشغيله، أو سجّل الخروج ثم الدخول.</translation>
    </message>
    <message>
        <source>Their microphone is disconnected, so you cannot hear them.</source>
        <translation>ميكروفون الطرف الآخر مفصول، لذا لا يمكنك سماعه.</translation>
    </message>
    <message>
        <source>Their speaker is disconnected, so they cannot hear you.</source>
        <translation>سماعة الطرف الآخر مفصولة، لذا لا يمكنه سماعك.</translation>
    </message>
    <message>
        <source>Their headset or sound device is disconnected, so you cannot hear each other.</source>
        <translation>جهاز الصوت لدى الطرف الآخر مفصول، لذا لا يسمع أحدكما الآخر.</translation>
    </message>
    <message>
        <source>Their sound is connected again.</source>
        <translation>عاد الصوت لدى الطرف الآخر.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has gone; you will be heard again when it returns.</source>
        <translation>اختفى الميكروفون «%1»؛ سيُسمع صوتك مجددًا عند عودته.</translation>
    </message>
    <message>
        <source>%1 You cannot be heard; check the system&apos;s sound and privacy settings.</source>
        <translation>‏%1 لا يمكن سماعك؛ تحقق من إعدادات الصوت والخصوصية في النظام.</translation>
    </message>
    <message>
        <source>The other phone seems to be off. Sotto goes on trying.</source>
        <translation>يبدو أن الهاتف الآخر مطفأ. يواصل Sotto المحاولة.</translation>
    </message>
    <message>
        <source>The other phone is on, but no connection has come about yet. Sotto goes on trying.</source>
        <translation>الهاتف الآخر يعمل، لكن الاتصال لم يتم بعد. يواصل Sotto المحاولة.</translation>
    </message>
    <message>
        <source>You are offline: nothing on the internet answers this computer. Check your network, or sign in to it.</source>
        <translation>أنت غير متصل: لا شيء على الإنترنت يرد على هذا الحاسوب. تحقق من شبكتك أو سجّل الدخول إليها.</translation>
    </message>
    <message>
        <source>This is still being tried.</source>
        <translation>ما زالت المحاولة جارية.</translation>
    </message>
    <message>
        <source>The router forwards a port to this computer.</source>
        <translation>يمرر الموجّه منفذًا إلى هذا الحاسوب.</translation>
    </message>
    <message>
        <source>The router forwards no port. Most calls get through without one.</source>
        <translation>لا يمرر الموجّه أي منفذ. تنجح معظم المكالمات من دونه.</translation>
    </message>
    <message>
        <source>The router forwards a port, but another router stands in front of it.</source>
        <translation>يمرر الموجّه منفذًا، لكن أمامه موجّهًا آخر.</translation>
    </message>
    <message>
        <source>This computer has a public address of its own.</source>
        <translation>لهذا الحاسوب عنوان عام خاص به.</translation>
    </message>
    <message>
        <source>The router shows everyone the same port, so calls can get through it.</source>
        <translation>يُظهر الموجّه المنفذ نفسه للجميع، لذا يمكن للمكالمات أن تعبره.</translation>
    </message>
    <message>
        <source>Too few have seen this computer from outside to tell.</source>
        <translation>من رأوا هذا الحاسوب من الخارج أقل من أن يكفوا للحكم.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name: the rendezvous is off or out of reach, no relay answered, and neither did the contact whose name it is.</source>
        <translation>تعذّر سؤال أحد عن هذا الاسم: مكان اللقاء متوقف أو بعيد المنال، ولم يرد أي مرحّل ولا جهة الاتصال صاحبة الاسم.</translation>
    </message>
    <message>
        <source>That person has published nothing that could be found; their phone may have been off for long, or its clock be wrong.</source>
        <translation>لم ينشر هذا الشخص شيئًا يمكن العثور عليه؛ ربما كان هاتفه مطفأً مدة طويلة أو ساعته خاطئة.</translation>
    </message>
    <message>
        <source>No public record named %1 was found; it may be private, or to be had only while its owner&apos;s computer is on.</source>
        <translation>لم يُعثر على سجل عام باسم %1؛ ربما يكون خاصًا أو لا يتاح إلا حين يعمل حاسوب صاحبه.</translation>
    </message>
    <message>
        <source>The other phone seems to be on, but your two networks let no call through.</source>
        <translation>يبدو أن الهاتف الآخر يعمل، لكن شبكتيكما لا تسمحان بمرور المكالمة.</translation>
    </message>
    <message>
        <source>The other phone seems to be off, or Sotto is not open on it.</source>
        <translation>يبدو أن الهاتف الآخر مطفأ، أو أن Sotto غير مفتوح عليه.</translation>
    </message>
    <message>
        <source>The other phone did not answer: it may be off, or on another network.</source>
        <translation>لم يرد الهاتف الآخر: ربما يكون مطفأً أو على شبكة أخرى.</translation>
    </message>
    <message>
        <source>The other phone could not be looked for, since nothing answers this computer.</source>
        <translation>تعذّر البحث عن الهاتف الآخر لأن لا شيء يرد على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so the call was not made.</source>
        <translation>تعذّر إخفاء عنوانك، لذا لم تُجرَ المكالمة.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name just now.</source>
        <translation>تعذّر سؤال أحد عن هذا الاسم الآن.</translation>
    </message>
    <message>
        <source>This computer&apos;s date or time seems to be wrong by about %1 h.</source>
        <translation>يبدو أن تاريخ هذا الحاسوب أو وقته خاطئ بنحو %1 ساعة.</translation>
    </message>
    <message>
        <source>You can hear them, but they cannot hear you.</source>
        <translation>أنت تسمع الطرف الآخر، لكنه لا يسمعك.</translation>
    </message>
    <message>
        <source>Their voice is not getting through to you.</source>
        <translation>صوت الطرف الآخر لا يصلك.</translation>
    </message>
    <message>
        <source>The call was answered, but they could not hear you.</source>
        <translation>تم الرد على المكالمة، لكن الطرف الآخر لم يسمعك.</translation>
    </message>
    <message>
        <source>The call was answered, but their voice did not get through.</source>
        <translation>تم الرد على المكالمة، لكن صوت الطرف الآخر لم يصل.</translation>
    </message>
    <message>
        <source>This link is not a person&apos;s invitation.</source>
        <translation>هذا الرابط ليس دعوة من شخص.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or an ID.</source>
        <translation>لا يجوز أن يكون اسم جهة الاتصال رابطًا أو معرّفًا.</translation>
    </message>
    <message>
        <source>%1 is not a person, so there is no %2 to find there.</source>
        <translation>‏%1 ليس شخصًا، فلا يوجد %2 هناك.</translation>
    </message>
    <message>
        <source>That ID is cut short, mistyped or not one of Sotto&apos;s.</source>
        <translation>هذا المعرّف ناقص أو مكتوب خطأً أو ليس من معرّفات Sotto.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so calls may fail on some networks.</source>
        <translation>يشغل برنامج آخر منفذ TCP رقم %1، لذا قد تفشل المكالمات على بعض الشبكات.</translation>
    </message>
    <message>
        <source>Spoken invitations need the public meeting place, which is off.</source>
        <translation>تحتاج الدعوات المنطوقة إلى مكان اللقاء العام، وهو متوقف.</translation>
    </message>
    <message>
        <source>That picture has more than 250 megapixels.</source>
        <translation>تتجاوز هذه الصورة 250 ميغابكسل.</translation>
    </message>
    <message>
        <source>That file was not found.</source>
        <translation>لم يُعثر على هذا الملف.</translation>
    </message>
    <message>
        <source>That file could not be read as a JPEG or PNG picture.</source>
        <translation>تعذّرت قراءة هذا الملف كصورة JPEG أو PNG.</translation>
    </message>
    <message>
        <source>This build of Sotto cannot make photos.</source>
        <translation>لا تستطيع هذه النسخة من Sotto إنشاء الصور.</translation>
    </message>
    <message>
        <source>The other phone has been found.</source>
        <translation>عُثر على الهاتف الآخر.</translation>
    </message>
    <message>
        <source>The other phone is on, but your two networks let no call through. Try another network, or have one of you ask the router to let calls in.</source>
        <translation>الهاتف الآخر يعمل، لكن شبكتيكما لا تسمحان بمرور المكالمة. جرّب شبكة أخرى، أو ليطلب أحدكما من الموجّه السماح بدخول المكالمات.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word of an invitation; ask them to spell it.</source>
        <translation>«%1» ليست من كلمات الدعوات؛ اطلب تهجئتها.</translation>
    </message>
    <message>
        <source>An invitation has eight words, and this has %1.</source>
        <translation>تتكون الدعوة من ثماني كلمات، وعددها هنا %1.</translation>
    </message>
    <message>
        <source>No invitation has these words; check them and their order, or ask for new ones.</source>
        <translation>لا توجد دعوة بهذه الكلمات؛ تحقق منها ومن ترتيبها، أو اطلب كلمات جديدة.</translation>
    </message>
    <message>
        <source>These words are more than a day old; ask for new ones.</source>
        <translation>مضى على هذه الكلمات أكثر من يوم؛ اطلب كلمات جديدة.</translation>
    </message>
    <message>
        <source>The invitation could not be left at the meeting place; try again, or send the link.</source>
        <translation>تعذّر ترك الدعوة في مكان اللقاء؛ حاول مجددًا أو أرسل الرابط.</translation>
    </message>
    <message>
        <source>A spoken invitation needs the rendezvous, which is off.</source>
        <translation>تحتاج الدعوة المنطوقة إلى مكان اللقاء، وهو متوقف.</translation>
    </message>
    <message>
        <source>A spoken invitation would show your address, which is hidden; use a link instead.</source>
        <translation>ستكشف الدعوة المنطوقة عنوانك المخفي؛ استخدم رابطًا بدلًا منها.</translation>
    </message>
    <message>
        <source>A photo can have at most 24 kB.</source>
        <translation>لا يجوز أن تتجاوز الصورة 24 كيلوبايت.</translation>
    </message>
    <message>
        <source>The public meeting place is turned off.</source>
        <translation>مكان اللقاء العام متوقف.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s first addresses were looked up.</source>
        <translation>عُثر على العناوين الأولى لمكان اللقاء.</translation>
    </message>
    <message>
        <source>None of the meeting place&apos;s first addresses could be looked up. Check that this computer is on the internet.</source>
        <translation>لم يُعثر على أي من العناوين الأولى لمكان اللقاء. تأكد من اتصال هذا الحاسوب بالإنترنت.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s names lead into a private network. You may have to sign in to this network first.</source>
        <translation>تقود أسماء مكان اللقاء إلى شبكة خاصة. قد يلزمك تسجيل الدخول إلى هذه الشبكة أولًا.</translation>
    </message>
    <message>
        <source>The meeting place answers, and this phone listens for calls there.</source>
        <translation>مكان اللقاء يرد، وهذا الهاتف ينتظر المكالمات هناك.</translation>
    </message>
    <message>
        <source>No way into the meeting place is known.</source>
        <translation>لا يُعرف أي طريق إلى مكان اللقاء.</translation>
    </message>
    <message>
        <source>Nothing at the meeting place answers. This network may block UDP, or want you to sign in.</source>
        <translation>لا شيء يرد في مكان اللقاء. ربما تحجب هذه الشبكة UDP أو تطلب تسجيل الدخول.</translation>
    </message>
    <message>
        <source>The meeting place answers, but takes no notes.</source>
        <translation>مكان اللقاء يرد، لكنه لا يقبل الملاحظات.</translation>
    </message>
    <message>
        <source>The router is not asked to let calls in.</source>
        <translation>لا يُطلب من الموجّه السماح بدخول المكالمات.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, but the forwarded port lets calls in.</source>
        <translation>يُظهر الموجّه منفذًا مختلفًا لكل حاسوب، لكن المنفذ الممرَّر يسمح بدخول المكالمات.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, so calls get through only if the other person&apos;s router lets them in.</source>
        <translation>يُظهر الموجّه منفذًا مختلفًا لكل حاسوب، لذا لا تنجح المكالمات إلا إذا سمح موجّه الشخص الآخر بدخولها.</translation>
    </message>
    <message>
        <source>There is nothing to send: the text is empty.</source>
        <translation>لا شيء للإرسال: النص فارغ.</translation>
    </message>
    <message>
        <source>A text has at most 4,000 characters, and this one has %1.</source>
        <translation>الحد الأقصى للنص 4000 حرف، وفي هذا النص %1.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8.</source>
        <translation>النص ليس بترميز UTF-8 صالح.</translation>
    </message>
    <message>
        <source>There is nothing to send: the recording is empty.</source>
        <translation>لا شيء للإرسال: التسجيل فارغ.</translation>
    </message>
    <message>
        <source>A voice message lasts at most three minutes.</source>
        <translation>مدة الرسالة الصوتية ثلاث دقائق على الأكثر.</translation>
    </message>
    <message>
        <source>200 messages wait for this person already. Delete some, or wait until they have arrived.</source>
        <translation>هناك 200 رسالة تنتظر هذا الشخص. احذف بعضها أو انتظر حتى تصل.</translation>
    </message>
    <message>
        <source>There is no room for more messages. Delete some old ones first.</source>
        <translation>لا مكان لمزيد من الرسائل. احذف بعض الرسائل القديمة أولًا.</translation>
    </message>
    <message>
        <source>There is no such message.</source>
        <translation>لا توجد رسالة كهذه.</translation>
    </message>
    <message>
        <source>That message has not arrived yet.</source>
        <translation>لم تصل تلك الرسالة بعد.</translation>
    </message>
    <message>
        <source>The file %1 exists, so it was not replaced; choose another name.</source>
        <translation>الملف %1 موجود فلم يُستبدل؛ اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>This person was removed from your contacts.</source>
        <translation>أُزيل هذا الشخص من جهات اتصالك.</translation>
    </message>
    <message>
        <source>You have blocked this person.</source>
        <translation>لقد حظرت هذا الشخص.</translation>
    </message>
    <message>
        <source>This person has given up that identity.</source>
        <translation>تخلّى هذا الشخص عن تلك الهوية.</translation>
    </message>
    <message>
        <source>Their Sotto has no room for more messages.</source>
        <translation>لا مكان في Sotto لديه لمزيد من الرسائل.</translation>
    </message>
    <message>
        <source>They have not added you as a contact yet.</source>
        <translation>لم يضفك إلى جهات اتصاله بعد.</translation>
    </message>
    <message>
        <source>Their Sotto takes no messages. It may need an update.</source>
        <translation>لا يستقبل Sotto لديه الرسائل، وقد يحتاج إلى تحديث.</translation>
    </message>
    <message>
        <source>It did not ring: the call did not get through to your computer.</source>
        <translation>لم يرنّ الهاتف: تعذّر الوصول إلى حاسوبك.</translation>
    </message>
    <message>
        <source>Voice messages can be recorded and played once the call is over.</source>
        <translation>يمكن تسجيل الرسائل الصوتية وتشغيلها بعد انتهاء المكالمة.</translation>
    </message>
    <message>
        <source>There is no speaker to play it on. Check the sound settings.</source>
        <translation>لا توجد سماعة لتشغيلها. راجع إعدادات الصوت.</translation>
    </message>
    <message>
        <source>Nothing was recorded. Check the microphone in the sound settings.</source>
        <translation>لم يُسجَّل شيء. راجع الميكروفون في إعدادات الصوت.</translation>
    </message>
    <message>
        <source>It was to be sent with your address hidden, and the Sotto that runs now does not hide it.</source>
        <translation>كان يجب إرسالها مع إخفاء عنوانك، وSotto العامل الآن لا يخفيه.</translation>
    </message>
    <message>
        <source>Sotto has stopped sending it. It may have been left for them before that, and may still arrive.</source>
        <translation>توقف Sotto عن إرسالها. ربما تُركت لهم قبل ذلك وقد تصل.</translation>
    </message>
    <message>
        <source>The sender is no longer sending it.</source>
        <translation>لم يعد المرسل يرسلها.</translation>
    </message>
    <message>
        <source>It was a group call.</source>
        <translation>كانت مكالمة جماعية.</translation>
    </message>
    <message>
        <source>A call has at most eight people.</source>
        <translation>تضم المكالمة ثمانية أشخاص على الأكثر.</translation>
    </message>
    <message>
        <source>Their Sotto has no group calls. It needs an update.</source>
        <translation>لا يدعم Sotto لديهم المكالمات الجماعية. يحتاج إلى تحديث.</translation>
    </message>
    <message>
        <source>The Sotto of %1 has no group calls. It needs an update.</source>
        <translation>لا يدعم Sotto لدى %1 المكالمات الجماعية. يحتاج إلى تحديث.</translation>
    </message>
    <message>
        <source>They are in the call already, or are being rung.</source>
        <translation>هذا الشخص في المكالمة بالفعل أو يجري الاتصال به.</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>لم تتم إضافة %1. %2</translation>
    </message>
    <message>
        <source>That can be done once the call has been answered.</source>
        <translation>يمكن ذلك بعد الرد على المكالمة.</translation>
    </message>
    <message>
        <source>A hidden call cannot be merged with another.</source>
        <translation>لا يمكن دمج مكالمة مخفية مع أخرى.</translation>
    </message>
    <message>
        <source>The call has been merged with your other call.</source>
        <translation>دُمجت المكالمة مع مكالمتك الأخرى.</translation>
    </message>
    <message>
        <source>You have handed the call on.</source>
        <translation>لقد حوّلت المكالمة.</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>غادر الجميع.</translation>
    </message>
    <message>
        <source>You were removed from the call.</source>
        <translation>أُزلت من المكالمة.</translation>
    </message>
    <message>
        <source>Only the one who brought them, or who started the call, can remove them.</source>
        <translation>لا يزيله إلا من أضافه أو من بدأ المكالمة.</translation>
    </message>
    <message>
        <source>That call is over, or does not let you back in.</source>
        <translation>انتهت تلك المكالمة أو لا تسمح بعودتك.</translation>
    </message>
    <message>
        <source>Sotto goes on passing the call between the others, without hearing it. Keep it open until they have finished.</source>
        <translation>يواصل Sotto تمرير المكالمة بين الآخرين دون سماعها. أبقِه مفتوحًا حتى ينتهوا.</translation>
    </message>
    <message>
        <source>A group needs a name that no contact has.</source>
        <translation>تحتاج المجموعة إلى اسم لا تحمله أي جهة اتصال.</translation>
    </message>
    <message>
        <source>A group has two to seven of your contacts.</source>
        <translation>تضم المجموعة من اثنتين إلى سبع من جهات اتصالك.</translation>
    </message>
    <message>
        <source>You can save at most 200 groups.</source>
        <translation>يمكنك حفظ 200 مجموعة على الأكثر.</translation>
    </message>
    <message>
        <source>You have no group named %1.</source>
        <translation>ليست لديك مجموعة باسم %1.</translation>
    </message>
    <message>
        <source>The call was taken on another of your computers.</source>
        <translation>تم الرد على المكالمة من حاسوب آخر من حواسيبك.</translation>
    </message>
    <message>
        <source>The call has moved to another of your computers.</source>
        <translation>انتقلت المكالمة إلى حاسوب آخر من حواسيبك.</translation>
    </message>
    <message>
        <source>None of your other computers has a call that can be moved.</source>
        <translation>لا توجد على حواسيبك الأخرى مكالمة يمكن نقلها.</translation>
    </message>
    <message>
        <source>The call could not be moved here.</source>
        <translation>تعذر نقل المكالمة إلى هنا.</translation>
    </message>
    <message>
        <source>That computer has been removed by its owner, so the call was ended.</source>
        <translation>أزال المالك ذلك الحاسوب، ولذلك أُنهيت المكالمة.</translation>
    </message>
    <message>
        <source>This computer is no longer one of yours, so it can neither call nor be called; link it again, or enter your recovery code.</source>
        <translation>لم يعد هذا الحاسوب من حواسيبك، فلا يمكنه الاتصال ولا تلقي المكالمات؛ اربطه من جديد أو أدخل رمز الاسترداد.</translation>
    </message>
    <message>
        <source>This computer has not yet found the one that it is to join; keep both on, and let both be reached from other networks.</source>
        <translation>لم يجد هذا الحاسوب بعد الحاسوب الذي سينضم إليه؛ أبقِ الاثنين قيد التشغيل واسمح بالوصول إليهما من شبكات أخرى.</translation>
    </message>
    <message>
        <source>Only your main computer can do that; to make this one the main computer, enter your recovery code.</source>
        <translation>حاسوبك الرئيسي وحده يستطيع ذلك؛ لجعل هذا الحاسوب هو الرئيسي أدخل رمز الاسترداد.</translation>
    </message>
    <message>
        <source>You can have five computers; remove one first.</source>
        <translation>يمكنك استخدام خمسة حواسيب؛ أزل واحدا أولا.</translation>
    </message>
    <message>
        <source>None of your computers is called %1.</source>
        <translation>ليس بين حواسيبك حاسوب اسمه %1.</translation>
    </message>
    <message>
        <source>A computer cannot remove itself; choose one of the others.</source>
        <translation>لا يمكن للحاسوب أن يزيل نفسه؛ اختر أحد الحواسيب الأخرى.</translation>
    </message>
    <message>
        <source>Computers cannot be linked while your address is hidden.</source>
        <translation>لا يمكن ربط الحواسيب ما دام عنوانك مخفيا.</translation>
    </message>
    <message>
        <source>This computer is one of yours already.</source>
        <translation>هذا الحاسوب من حواسيبك بالفعل.</translation>
    </message>
    <message>
        <source>That is not a linking code, which has twelve letters and digits in three groups.</source>
        <translation>هذا ليس رمز ربط، فرمز الربط اثنا عشر حرفا ورقما في ثلاث مجموعات.</translation>
    </message>
    <message>
        <source>The code was wrong, and can no longer be used; start again with a new one.</source>
        <translation>كان الرمز خاطئا ولم يعد صالحا؛ ابدأ من جديد برمز آخر.</translation>
    </message>
    <message>
        <source>Nobody entered the code in time; start again with a new one.</source>
        <translation>لم يُدخل أحد الرمز في الوقت المحدد؛ ابدأ من جديد برمز آخر.</translation>
    </message>
    <message>
        <source>No computer is showing that code; check it, and that the two are on one network or can both be reached from outside.</source>
        <translation>لا يعرض أي حاسوب هذا الرمز؛ تحقق منه ومن أن الاثنين على شبكة واحدة أو يمكن الوصول إليهما من الخارج.</translation>
    </message>
    <message>
        <source>The words were not confirmed, so nothing was linked.</source>
        <translation>لم تُؤكد الكلمات، ولذلك لم يُربط شيء.</translation>
    </message>
    <message>
        <source>The other computer stopped answering; start again with a new code.</source>
        <translation>توقف الحاسوب الآخر عن الرد؛ ابدأ من جديد برمز آخر.</translation>
    </message>
    <message>
        <source>The computer of %1 used to protect calls from quantum computers, and no longer does; ask them whether they have changed to an older Sotto.</source>
        <translation>كان حاسوب %1 يحمي المكالمات من الحواسيب الكمومية ولم يعد يفعل؛ اسأله هل انتقل إلى نسخة أقدم من Sotto.</translation>
    </message>
    <message>
        <source>Your computer %1 used to protect what it sends from quantum computers, and no longer does; update Sotto there, or link it again.</source>
        <translation>كان حاسوبك %1 يحمي ما يرسله من الحواسيب الكمومية ولم يعد يفعل؛ حدّث Sotto عليه أو اربطه من جديد.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Add %1 to your contacts</source>
        <translation>إضافة %1 إلى جهات اتصالك</translation>
    </message>
    <message>
        <source>Contacts can always call you, and see when you are online.</source>
        <translation>يمكن لجهات الاتصال أن تتصل بك دائما، وأن ترى متى تكون متصلا.</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>اسمه لديك</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>إضافة جهة اتصال</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>إعادة تسمية %1</translation>
    </message>
    <message>
        <source>This contact is shared, so others can look the new name up.</source>
        <translation>تمت مشاركة جهة الاتصال هذه، فيمكن للآخرين البحث عن الاسم الجديد.</translation>
    </message>
    <message>
        <source>Only you see this name.</source>
        <translation>لا يرى هذا الاسم غيرك.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>إزالة %1؟</translation>
    </message>
    <message>
        <source>To call them again you will need their invitation. They can still call you with yours, unless you block them.</source>
        <translation>ستحتاج إلى دعوته لتتصل به مجددا. وسيظل بإمكانه الاتصال بك بدعوتك، ما لم تحظره.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>حظر %1؟</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>حظر</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>استيراد جهات الاتصال</translation>
    </message>
    <message>
        <source>From a vCard file. Each card that holds a Sotto invitation becomes a contact.</source>
        <translation>من ملف vCard. كل بطاقة فيها دعوة Sotto تصبح جهة اتصال.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>vCard files (*.vcf *.vcard)</source>
        <translation>ملفات vCard (*.vcf *.vcard)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Export contacts</source>
        <translation>تصدير جهات الاتصال</translation>
    </message>
    <message>
        <source>As a vCard file. Whoever has it can call your contacts.</source>
        <translation>في ملف vCard. كل من يملكه يمكنه الاتصال بجهات اتصالك.</translation>
    </message>
    <message>
        <source>Sotto contacts</source>
        <translation>جهات اتصال Sotto</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Clear recent calls?</source>
        <translation>مسح المكالمات الأخيرة؟</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>لا يمكن التراجع عن هذا.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Replace your invitation?</source>
        <translation>استبدال دعوتك؟</translation>
    </message>
    <message>
        <source>The old one will no longer ring. Your contacts can still call you. Your recovery code changes too, so write the new one down.</source>
        <translation>لن يرن هاتفك بالدعوة القديمة. سيظل بإمكان جهات اتصالك الاتصال بك. وسيتغير رمز الاسترداد أيضا، فدوّن الرمز الجديد.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>You have a new invitation.</source>
        <translation>لديك دعوة جديدة.</translation>
    </message>
    <message>
        <source>Choose a passphrase.</source>
        <translation>اختر عبارة مرور.</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>عبارتا المرور غير متطابقتين.</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>اختر عبارة مرور</translation>
    </message>
    <message>
        <source>Sotto will ask for it at each start, and calls cannot ring until then. Nobody can reset it: if you forget it, only a backup or your recovery code helps.</source>
        <translation>سيطلبها Sotto عند كل تشغيل، ولن ترن المكالمات قبل إدخالها. لا يمكن لأحد إعادة تعيينها: إن نسيتها فلن تفيدك إلا نسخة احتياطية أو رمز الاسترداد.</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>عبارة المرور الجديدة</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>أعد كتابتها</translation>
    </message>
    <message>
        <source>Set passphrase</source>
        <translation>تعيين عبارة المرور</translation>
    </message>
    <message>
        <source>Your passphrase is set.</source>
        <translation>تم تعيين عبارة مرورك.</translation>
    </message>
    <message>
        <source>Current passphrase</source>
        <translation>عبارة المرور الحالية</translation>
    </message>
    <message>
        <source>Remove the passphrase?</source>
        <translation>إزالة عبارة المرور؟</translation>
    </message>
    <message>
        <source>Anyone who can read this computer&apos;s files could then pose as you.</source>
        <translation>عندئذ يمكن لأي شخص يستطيع قراءة ملفات هذا الحاسوب انتحال شخصيتك.</translation>
    </message>
    <message>
        <source>This gives away your identity, so it needs your passphrase.</source>
        <translation>هذا يكشف مفتاح هويتك، لذا يتطلب عبارة مرورك.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Sotto backup %1</source>
        <translation>نسخة Sotto الاحتياطية %1</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>إنشاء نسخة احتياطية</translation>
    </message>
    <message>
        <source>One encrypted file with your identities, contacts, records and calls. Keep it away from this computer. Nobody can reset its passphrase.</source>
        <translation>ملف مشفر واحد يضم هوياتك وجهات اتصالك وسجلاتك ومكالماتك. احفظه بعيدا عن هذا الحاسوب. لا يمكن لأحد إعادة تعيين عبارة مروره.</translation>
    </message>
    <message>
        <source>Passphrase for the backup</source>
        <translation>عبارة مرور للنسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Sotto backups (*.sotto)</source>
        <translation>نسخ Sotto الاحتياطية (*.sotto)</translation>
    </message>
    <message>
        <source>Save backup</source>
        <translation>حفظ النسخة</translation>
    </message>
    <message>
        <source>Your backup is saved.</source>
        <translation>تم حفظ نسختك الاحتياطية.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>رمز الاسترداد الخاص بك</translation>
    </message>
    <message>
        <source>It brings back this identity, so that your contacts can call you, but not your contacts or calls. Whoever has it can pose as you.</source>
        <translation>يعيد هذه الهوية لتتمكن جهات اتصالك من الاتصال بك، لكنه لا يعيد جهات اتصالك ولا مكالماتك. كل من يملكه يمكنه انتحال شخصيتك.</translation>
    </message>
    <message>
        <source>Write it down, and keep it safe</source>
        <translation>دوّنه واحفظه في مكان آمن</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>The backup&apos;s passphrase</source>
        <translation>عبارة مرور النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Enter your recovery code</source>
        <translation>أدخل رمز الاسترداد</translation>
    </message>
    <message>
        <source>This brings back your identity, but not your contacts or calls.</source>
        <translation>يعيد هذا هويتك، دون جهات اتصالك ومكالماتك.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>رمز الاسترداد</translation>
    </message>
    <message>
        <source>Your identity is restored.</source>
        <translation>تمت استعادة هويتك.</translation>
    </message>
    <message>
        <source>This brings back your identity, contacts and calls. People whom you have removed here stay removed.</source>
        <translation>يعيد هذا هويتك وجهات اتصالك ومكالماتك. من أزلتهم هنا يبقون مُزالين.</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>آخرون: %L1</translation>
    </message>
    <message>
        <source>The backup lets in %1. If you removed or blocked any of them after it was made, do that again.</source>
        <translation>تسمح النسخة الاحتياطية بدخول %1. إن كنت أزلت أحدهم أو حظرته بعد إنشائها فافعل ذلك من جديد.</translation>
    </message>
    <message>
        <source>Still removed: %1.</source>
        <translation>ما زالوا مُزالين: %1.</translation>
    </message>
    <message>
        <source>Your invitation of that time rings here. If you replaced it later, replace it again under Settings, Privacy.</source>
        <translation>دعوتك في ذلك الوقت ترنّ هنا. إن كنت استبدلتها لاحقا فاستبدلها من جديد في الإعدادات، الخصوصية.</translation>
    </message>
    <message>
        <source>Privacy settings, such as Hide my address, were not restored.</source>
        <translation>لم تُستعد إعدادات الخصوصية، مثل «إخفاء عنواني».</translation>
    </message>
    <message>
        <source>Who can call you now</source>
        <translation>من يمكنه الاتصال بك الآن</translation>
    </message>
    <message>
        <source>Verify %1</source>
        <translation>التحقق من %1</translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation>إزالة علامة التحقق</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>إنها متطابقة</translation>
    </message>
    <message>
        <source>Compare these digits with theirs, in person. If they are the same, nobody stands between you. During a call, three words will do.</source>
        <translation>قارن هذه الأرقام بأرقامه وجهًا لوجه. إن تطابقت فلا أحد يقف بينكما. أثناء المكالمة تكفي ثلاث كلمات.</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>رقم الأمان</translation>
    </message>
    <message>
        <source>Ask them to press Verify too, and read the words to each other. If you know their voice and the words are the same, nobody stands between you.</source>
        <translation>اطلب منه أن يضغط «تحقق» أيضًا، وليقرأ كل منكما الكلمات للآخر. إن كنت تعرف صوته وتطابقت الكلمات فلا أحد يقف بينكما.</translation>
    </message>
    <message>
        <source>The words of this call</source>
        <translation>كلمات هذه المكالمة</translation>
    </message>
    <message>
        <source>Your backup is restored.</source>
        <translation>استُعيدت نسختك الاحتياطية.</translation>
    </message>
    <message>
        <source>If they differ, say nothing private, remove the contact, and get a new invitation in another way.</source>
        <translation>إن اختلفت فلا تقل شيئًا خاصًا، وأزل جهة الاتصال، واحصل على دعوة جديدة بطريقة أخرى.</translation>
    </message>
    <message>
        <source>Their calls will not ring or be listed, their messages will not arrive, and they will not see you online.</source>
        <translation>لن ترنّ مكالماته ولن تُدرج، ولن تصل رسائله، ولن يراك متصلًا.</translation>
    </message>
    <message>
        <source>Only your main computer can show it. This one holds no more than its own key.</source>
        <translation>حاسوبك الرئيسي وحده يستطيع عرضه. هذا الحاسوب لا يحمل إلا مفتاحه الخاص.</translation>
    </message>
    <message>
        <source>The computer that you used before</source>
        <translation>الحاسوب الذي كنت تستخدمه</translation>
    </message>
    <message>
        <source>Replace it, and cut off any linked to it</source>
        <translation>استبدله وافصل كل ما رُبط به</translation>
    </message>
    <message>
        <source>Keep it, and ring on both</source>
        <translation>أبقِه وليرن الاثنان</translation>
    </message>
</context>
<context>
    <name>ReachCards</name>
    <message>
        <source>This network only</source>
        <translation>هذه الشبكة فقط</translation>
    </message>
    <message>
        <source>Anyone, confirmed</source>
        <translation>الجميع، مؤكد</translation>
    </message>
    <message>
        <source>A way in from the internet has been tried, and it works.</source>
        <translation>جُرّب طريق إليك من الإنترنت، وهو يعمل.</translation>
    </message>
    <message>
        <source>Passed on today: %1 of at most %2. Connections now: %L3.</source>
        <translation>ما مُرّر اليوم: %1 من حد أقصى %2. الاتصالات الآن: %L3.</translation>
    </message>
    <message>
        <source>Look for contacts on my network</source>
        <translation>البحث عن جهات الاتصال في شبكتي</translation>
    </message>
    <message>
        <source>Others on it can tell that Sotto runs here, but not who you are.</source>
        <translation>يمكن لغيرك فيها معرفة أن Sotto يعمل هنا، لكن دون معرفة من أنت.</translation>
    </message>
    <message>
        <source>Ask my router to let calls in</source>
        <translation>طلب السماح بالمكالمات من الراوتر</translation>
    </message>
    <message>
        <source>The router lists an opening for Sotto until you quit.</source>
        <translation>يسجل الراوتر منفذا مفتوحا لـ Sotto إلى أن تخرج منه.</translation>
    </message>
    <message>
        <source>Use a public meeting place</source>
        <translation>استخدام ملتقى عام</translation>
    </message>
    <message>
        <source>Their owners see your address and whom you call, but cannot listen.</source>
        <translation>يرى أصحابها عنوانك وبمن تتصل، لكن لا يمكنهم الاستماع.</translation>
    </message>
    <message>
        <source>Pass on calls for my contacts</source>
        <translation>تمرير المكالمات لجهات اتصالي</translation>
    </message>
    <message>
        <source>Uses up to 500 MB a day. You cannot listen; those they invite see your address.</source>
        <translation>يستهلك حتى 500 MB يوميا. لا يمكنك الاستماع؛ ويرى عنوانك من تدعوهم جهات اتصالك.</translation>
    </message>
    <message numerus="yes">
        <source>Passing on %Ln connection(s) for contacts</source>
        <translation>
            <numerusform>لا تمرير لجهات الاتصال</numerusform>
            <numerusform>تمرير اتصال واحد لجهات الاتصال</numerusform>
            <numerusform>تمرير اتصالين لجهات الاتصال</numerusform>
            <numerusform>تمرير %Ln اتصالات لجهات الاتصال</numerusform>
            <numerusform>تمرير %Ln اتصالا لجهات الاتصال</numerusform>
            <numerusform>تمرير %Ln اتصال لجهات الاتصال</numerusform>
        </translation>
    </message>
    <message>
        <source>For now, this works only for people on your own network.</source>
        <translation>حاليا، لا يعمل هذا إلا لمن هم على شبكتك.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>عنوانك مخفي</translation>
    </message>
    <message>
        <source>You are offline</source>
        <translation>أنت غير متصل</translation>
    </message>
    <message>
        <source>Leaves sealed notes and your public names on the BitTorrent network. Strangers there see your address, and your provider sees BitTorrent traffic. No files are shared.</source>
        <translation>يترك ملاحظات مختومة وأسماءك العامة على شبكة BitTorrent. يرى الغرباء هناك عنوانك، ويرى مزوّدك حركة BitTorrent. لا تُشارَك أي ملفات.</translation>
    </message>
    <message>
        <source>Anyone you invite</source>
        <translation>كل من تدعوه</translation>
    </message>
    <message>
        <source>Nobody can call you</source>
        <translation>لا أحد يستطيع الاتصال بك</translation>
    </message>
    <message>
        <source>Your address is hidden, and too few helper computers answer, so no call can come or go. Add some under Advanced, or show your address again under Privacy.</source>
        <translation>عنوانك مخفي والحواسيب المساعدة التي ترد قليلة جدًا، فلا يمكن إجراء أي مكالمة. أضف بعضها في «متقدم»، أو أظهر عنوانك مجددًا في «الخصوصية».</translation>
    </message>
    <message>
        <source>Your address is hidden, and calls come only through your helper computers.</source>
        <translation>عنوانك مخفي، ولا تصل المكالمات إلا عبر حواسيبك المساعدة.</translation>
    </message>
    <message>
        <source>Calls from other homes should get through. Some mobile and office networks let none in.</source>
        <translation>يُفترض أن تصل المكالمات من المنازل الأخرى. بعض شبكات الجوال والمكاتب لا تسمح بدخول أي منها.</translation>
    </message>
    <message>
        <source>The public meeting place has not answered yet. If this lasts, you are offline or your network blocks it.</source>
        <translation>لم يرد مكان اللقاء العام بعد. إن استمر ذلك فأنت غير متصل أو شبكتك تحجبه.</translation>
    </message>
    <message>
        <source>Sotto has no server, so nothing leads other networks to you yet. Use the public meeting place.</source>
        <translation>ليس لدى Sotto خادم، فلا شيء يدل الشبكات الأخرى عليك بعد. استخدم مكان اللقاء العام.</translation>
    </message>
    <message>
        <source>Who can call you</source>
        <translation>من يستطيع الاتصال بك</translation>
    </message>
    <message>
        <source>Use the helper computers that came with Sotto</source>
        <translation>استخدام الحواسيب المساعدة المرفقة مع Sotto</translation>
    </message>
    <message>
        <source>Ready for calls</source>
        <translation>جاهز للمكالمات</translation>
    </message>
    <message>
        <source>Who can call you: %1</source>
        <translation>من يستطيع الاتصال بك: %1</translation>
    </message>
    <message>
        <source>Your address is hidden, and nobody can call you until enough helper computers answer.</source>
        <translation>عنوانك مخفي، ولا أحد يستطيع الاتصال بك حتى يرد عدد كافٍ من الحواسيب المساعدة.</translation>
    </message>
</context>
<context>
    <name>ReportFacts</name>
    <message>
        <source>Mouth to ear</source>
        <translation>من الفم إلى الأذن</translation>
    </message>
    <message>
        <source>%1, here</source>
        <translation>‏%1، هنا</translation>
    </message>
    <message>
        <source>%1, there</source>
        <translation>‏%1، هناك</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>⁦+%1⁩</translation>
    </message>
    <message>
        <source>Being tried</source>
        <translation>قيد التجربة</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>قيد الاستخدام</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>احتياطي</translation>
    </message>
    <message>
        <source>them</source>
        <translation>الطرف الآخر</translation>
    </message>
    <message>
        <source>relay %L1</source>
        <translation>المرحّل %L1</translation>
    </message>
    <message>
        <source>You to %1</source>
        <translation>منك إلى %1</translation>
    </message>
    <message>
        <source>Relay %L1 to %2</source>
        <translation>من المرحّل %L1 إلى %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>غير معروف</translation>
    </message>
    <message>
        <source>%1 at set-up</source>
        <translation>‏%1 عند الإنشاء</translation>
    </message>
    <message>
        <source>As a relay or the other phone told it when this connection was made.</source>
        <translation>كما أبلغ به مرحّل أو الهاتف الآخر عند إنشاء هذا الاتصال.</translation>
    </message>
    <message>
        <source>%1 kbit/s</source>
        <translation>⁦%1 kbit/s⁩</translation>
    </message>
    <message>
        <source>%1 ppm</source>
        <translation>⁦%1 ppm⁩</translation>
    </message>
    <message>
        <source>R %L1, MOS %L2</source>
        <translation>‏R %L1، MOS %L2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>المستلمة</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>المفقودة</translation>
    </message>
    <message>
        <source>Packets that never came.</source>
        <translation>حزم لم تصل قط.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>المتأخرة</translation>
    </message>
    <message>
        <source>Came after their time to be played.</source>
        <translation>وصلت بعد موعد تشغيلها.</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>المرممة</translation>
    </message>
    <message>
        <source>Played from a copy.</source>
        <translation>شُغّلت من نسخة.</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>المعوّضة</translation>
    </message>
    <message>
        <source>Stretches of 10 ms that had to be made up.</source>
        <translation>مقاطع من 10 ms لزم توليدها.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>التذبذب</translation>
    </message>
    <message>
        <source>The mean change in transit from one packet to the next.</source>
        <translation>متوسط تغير زمن العبور من حزمة إلى التالية.</translation>
    </message>
    <message>
        <source>Buffer target</source>
        <translation>هدف المخزن</translation>
    </message>
    <message>
        <source>How long the jitter buffer means to hold a typical packet.</source>
        <translation>المدة التي يستهدفها مخزن التذبذب لاحتجاز حزمة عادية.</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>سرعة البت</translation>
    </message>
    <message>
        <source>With all headers.</source>
        <translation>شاملا كل الترويسات.</translation>
    </message>
    <message>
        <source>Of it, overhead</source>
        <translation>منه، حمل إضافي</translation>
    </message>
    <message>
        <source>Headers, encryption and repair.</source>
        <translation>الترويسات والتشفير والترميم.</translation>
    </message>
    <message>
        <source>Clock drift</source>
        <translation>انحراف الساعة</translation>
    </message>
    <message>
        <source>How much faster the speaker&apos;s sound card runs than the listener&apos;s.</source>
        <translation>مقدار زيادة سرعة بطاقة صوت المتحدث على بطاقة المستمع.</translation>
    </message>
    <message>
        <source>E-model, an estimate</source>
        <translation>نموذج E، تقديري</translation>
    </message>
    <message>
        <source>Worked out from delay, bit rate and concealment, not from the sound. R goes up to 148, MOS to 4.5.</source>
        <translation>محسوب من التأخير وسرعة البت والتعويض، لا من الصوت. يصل R إلى 148، وMOS إلى 4.5.</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>‏%1 حتى الآن</translation>
    </message>
    <message>
        <source>ended here, after %1</source>
        <translation>انتهت هنا، بعد %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>لم تُبلغ</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>النظراء</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>لا يرد</translation>
    </message>
    <message>
        <source>relay, %1 %2</source>
        <translation>مرحّل، %1 %2</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>الأنفاق</translation>
    </message>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>لا قنوات</numerusform>
            <numerusform>قناة واحدة</numerusform>
            <numerusform>قناتان</numerusform>
            <numerusform>‏%Ln قنوات</numerusform>
            <numerusform>‏%Ln قناة</numerusform>
            <numerusform>‏%Ln قناة</numerusform>
        </translation>
    </message>
    <message>
        <source>opening</source>
        <translation>قيد الفتح</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>حركة البيانات</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>المرسلة</translation>
    </message>
    <message>
        <source>Relayed</source>
        <translation>الممررة</translation>
    </message>
    <message>
        <source>Bad packets</source>
        <translation>حزم تالفة</translation>
    </message>
    <message>
        <source>Dropped from queues</source>
        <translation>المسقطة من الطوابير</translation>
    </message>
    <message>
        <source>%1, in the circuit</source>
        <translation>%1، ضمن الدائرة</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>‏%1 ث</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>الصمت</translation>
    </message>
    <message>
        <source>The time in which no voice arrived at all.</source>
        <translation>المدة التي لم يصل فيها أي صوت.</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>‏%1 ديسيبل</translation>
    </message>
    <message>
        <source>Echo removed</source>
        <translation>الصدى المُزال</translation>
    </message>
    <message>
        <source>By how much your loudspeaker&apos;s sound was lately lowered in your microphone&apos;s.</source>
        <translation>مقدار خفض صوت سماعتك مؤخرًا في صوت ميكروفونك.</translation>
    </message>
    <message>
        <source>Noise removed</source>
        <translation>الضجيج المُزال</translation>
    </message>
    <message>
        <source>By how much the noise in your pauses was lately lowered.</source>
        <translation>مقدار خفض الضجيج مؤخرًا أثناء سكوتك.</translation>
    </message>
</context>
<context>
    <name>Somebody</name>
    <message>
        <source>Unknown person</source>
        <translation>شخص مجهول</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>They have revoked this identity. Ask them for a new invitation.</source>
        <translation>أبطل صاحب هذه الهوية هويته. اطلب منه دعوة جديدة.</translation>
    </message>
    <message>
        <source>Verified contact</source>
        <translation>جهة اتصال موثّقة</translation>
    </message>
    <message>
        <source>Contact, not yet verified</source>
        <translation>جهة اتصال لم توثّق بعد</translation>
    </message>
    <message>
        <source>Careful: this is not your contact of the same name.</source>
        <translation>انتبه: هذه ليست جهة اتصالك التي تحمل الاسم نفسه.</translation>
    </message>
    <message>
        <source>Not in your contacts</source>
        <translation>ليس من جهات اتصالك</translation>
    </message>
    <message>
        <source>Not in your contacts. They chose this name themselves.</source>
        <translation>ليس من جهات اتصالك. اختار هذا الاسم بنفسه.</translation>
    </message>
</context>
<context>
    <name>StageText</name>
    <message>
        <source>Capture</source>
        <translation>الالتقاط</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>المعالجة</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>التأطير</translation>
    </message>
    <message>
        <source>Encode</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>Tunnel seal</source>
        <translation>تشفير النفق</translation>
    </message>
    <message>
        <source>Link seal</source>
        <translation>تشفير الوصلة</translation>
    </message>
    <message>
        <source>Send queue</source>
        <translation>طابور الإرسال</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>الشبكة</translation>
    </message>
    <message>
        <source>Link open</source>
        <translation>فك الوصلة</translation>
    </message>
    <message>
        <source>Tunnel open</source>
        <translation>فك النفق</translation>
    </message>
    <message>
        <source>Jitter buffer</source>
        <translation>مخزن التذبذب</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>فك الترميز</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>التشغيل</translation>
    </message>
    <message>
        <source>From the microphone into Sotto</source>
        <translation>من الميكروفون إلى Sotto</translation>
    </message>
    <message>
        <source>Removing echo and noise, and evening out loudness</source>
        <translation>إزالة الصدى والضوضاء، وموازنة مستوى الصوت</translation>
    </message>
    <message>
        <source>Waiting for enough sound to fill a packet</source>
        <translation>انتظار صوت يكفي لملء حزمة</translation>
    </message>
    <message>
        <source>Compressing the sound</source>
        <translation>ضغط الصوت</translation>
    </message>
    <message>
        <source>Encrypting it for the listener alone</source>
        <translation>تشفيره للمستمع وحده</translation>
    </message>
    <message>
        <source>Encrypting it again for the next computer on its way</source>
        <translation>تشفيره مجددا للحاسوب التالي في طريقه</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>انتظار الإرسال</translation>
    </message>
    <message>
        <source>Travelling between the two computers</source>
        <translation>الانتقال بين الحاسوبين</translation>
    </message>
    <message>
        <source>Taking off the outer encryption</source>
        <translation>فك التشفير الخارجي</translation>
    </message>
    <message>
        <source>Taking off the inner encryption</source>
        <translation>فك التشفير الداخلي</translation>
    </message>
    <message>
        <source>Held back so that a late packet leaves no gap</source>
        <translation>احتجازه كي لا تترك حزمة متأخرة فجوة</translation>
    </message>
    <message>
        <source>Turning the packet back into sound</source>
        <translation>تحويل الحزمة إلى صوت من جديد</translation>
    </message>
    <message>
        <source>From Sotto out of the speaker</source>
        <translation>من Sotto إلى مكبر الصوت</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>مقيس</translation>
    </message>
    <message>
        <source>from driver</source>
        <translation>من المشغل</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>تقديري</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>غير معروف</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>جهاز</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>المرمّز</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>المكالمة</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>النفق</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>الوصلة</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>النقل</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>مفاتيح جديدة</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>مسار</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>سرعة البت</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>Looking the name up</source>
        <translation>البحث عن الاسم</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>إيجاد مسار</translation>
    </message>
    <message>
        <source>Making the tunnel</source>
        <translation>إنشاء النفق</translation>
    </message>
    <message>
        <source>Asking it to ring</source>
        <translation>طلب الرنين</translation>
    </message>
    <message>
        <source>Ringing</source>
        <translation>الرنين</translation>
    </message>
    <message>
        <source>First voice both ways</source>
        <translation>أول صوت في الاتجاهين</translation>
    </message>
    <message>
        <source>Them to you</source>
        <translation>منه إليك</translation>
    </message>
    <message>
        <source>You to them</source>
        <translation>منك إليه</translation>
    </message>
    <message>
        <source>–</source>
        <comment>an unknown figure</comment>
        <translation>–</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>⁦%1 µs⁩</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>⁦%1 ms⁩</translation>
    </message>
</context>
<context>
    <name>WindowsDesktop</name>
    <message>
        <source>The installer has set this for all users.</source>
        <translation>ضبط برنامج التثبيت هذا لجميع المستخدمين.</translation>
    </message>
    <message>
        <source>The registry could not be changed.</source>
        <translation>تعذر تغيير سجل النظام.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::AddPage</name>
    <message>
        <source>Their invitation</source>
        <translation>دعوته</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>اسمه لديك</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>إضافة جهة اتصال</translation>
    </message>
    <message>
        <source>Add and call</source>
        <translation>إضافة واتصال</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>إضافة شخص</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>%1 is your contact already.</source>
        <translation>‏%1 من جهات اتصالك بالفعل.</translation>
    </message>
    <message>
        <source>This is an invitation from %1.</source>
        <translation>هذه دعوة من %1.</translation>
    </message>
    <message>
        <source>Update contact</source>
        <translation>تحديث جهة الاتصال</translation>
    </message>
    <message>
        <source>Update and call</source>
        <translation>تحديث واتصال</translation>
    </message>
    <message>
        <source>This link names %1, who has not signed it, so it changes nothing. Calling it shows your address to whoever made it; the call goes through only if it is really them.</source>
        <translation>يذكر هذا الرابط %1 دون توقيع منه، فلا يغيّر شيئا. الاتصال به يكشف عنوانك لمن أنشأه؛ ولا تتم المكالمة إلا إن كان هو الشخص نفسه.</translation>
    </message>
    <message>
        <source>Call this link</source>
        <translation>الاتصال بهذا الرابط</translation>
    </message>
    <message>
        <source>A message, a link or eight words</source>
        <translation>رسالة أو رابط أو ثماني كلمات</translation>
    </message>
    <message>
        <source>Paste the message that they sent you, or type the eight words that they told you.</source>
        <translation>الصق الرسالة التي وصلتك، أو اكتب الكلمات الثماني التي قيلت لك.</translation>
    </message>
    <message>
        <source>Looking for their invitation…</source>
        <translation>جارٍ البحث عن الدعوة…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>فتح الإعدادات</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Announcer</name>
    <message>
        <source>%1 is calling</source>
        <translation>مكالمة من %1</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>مكالمة واردة</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>رد</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Missed call from %1</source>
        <translation>مكالمة فائتة من %1</translation>
    </message>
    <message>
        <source>Missed call</source>
        <translation>مكالمة فائتة</translation>
    </message>
    <message>
        <source>The call has ended</source>
        <translation>انتهت المكالمة</translation>
    </message>
    <message>
        <source>%1 wants to be your contact</source>
        <translation>طلب إضافة إلى جهات اتصالك من %1</translation>
    </message>
    <message>
        <source>New contact request</source>
        <translation>طلب إضافة جديد</translation>
    </message>
    <message>
        <source>Message from %1</source>
        <translation>رسالة من %1</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>رسالة جديدة</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>تجاهل</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallPage</name>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>الآخر</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>End</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>رد</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>كتم</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>تحدث</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Call again</source>
        <translation>إعادة الاتصال</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Hold F8, or the Talk button, to be heard.</source>
        <translation>اضغط مطولا على F8 أو زر «تحدث» ليُسمع صوتك.</translation>
    </message>
    <message>
        <source>They can hear you.</source>
        <translation>الطرف الآخر يسمعك.</translation>
    </message>
    <message>
        <source>Your microphone is muted.</source>
        <translation>ميكروفونك مكتوم.</translation>
    </message>
    <message>
        <source>Speak, and you will hear yourself. Headphones work best.</source>
        <translation>تحدث وستسمع صوتك. يفضل استخدام سماعات الرأس.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>إلغاء الكتم</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>مكالمة من %1</translation>
    </message>
    <message>
        <source>%1 is on hold</source>
        <translation>مكالمة %1 معلّقة</translation>
    </message>
    <message>
        <source>Hold and answer</source>
        <translation>تعليق ورد</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>عنوانك مخفي</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker</source>
        <translation>استخدام سماعة الحاسوب</translation>
    </message>
    <message>
        <source>Microphone: %1</source>
        <translation>الميكروفون: %1</translation>
    </message>
    <message>
        <source>Speaker: %1</source>
        <translation>السماعة: %1</translation>
    </message>
    <message>
        <source>Use the computer&apos;s microphone</source>
        <translation>استخدام ميكروفون الحاسوب</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker and microphone</source>
        <translation>استخدام سماعة الحاسوب وميكروفونه</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>صوت الطرف الآخر مكتوم</translation>
    </message>
    <message>
        <source>End-to-end encrypted</source>
        <translation>مشفّرة من طرف إلى طرف</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>إضافة إلى جهات الاتصال</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Answer and add</source>
        <translation>رد وإضافة</translation>
    </message>
    <message>
        <source>Enter a new invitation</source>
        <translation>إدخال دعوة جديدة</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>فحص اتصالي</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>‏%L1 م.ث</translation>
    </message>
    <message>
        <source>%1. Their voice takes %2 to come to you; press to see where.</source>
        <translation>‏%1. يستغرق صوته %2 ليصلك؛ اضغط لترى أين.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>الرسائل</translation>
    </message>
    <message>
        <source>Voice message</source>
        <translation>رسالة صوتية</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>الرسائل (%L1)</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallStrip</name>
    <message>
        <source>Hang up</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>عرض المكالمة</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · Muted</source>
        <translation>‏%1 · مكتوم</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>مكالمة من %1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ChoiceBox</name>
    <message>
        <source>System default</source>
        <translation>افتراضي النظام</translation>
    </message>
    <message>
        <source>Not connected: %1</source>
        <translation>غير متصل: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Composer</name>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Record a voice message</source>
        <translation>تسجيل رسالة صوتية</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>اكتب رسالة</translation>
    </message>
    <message>
        <source>Recording · %1 of %2</source>
        <translation>جارٍ التسجيل · %1 من %2</translation>
    </message>
    <message>
        <source>Not sent yet · %1</source>
        <translation>لم تُرسل بعد · %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>تشغيل</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ComputersPage</name>
    <message>
        <source>My computers</source>
        <translation>حواسيبي</translation>
    </message>
    <message>
        <source>Calls ring on all of them. They share your contacts, recent calls and messages whenever two are on.</source>
        <translation>ترن المكالمات عليها كلها. وتتشارك جهات اتصالك ومكالماتك الأخيرة ورسائلك كلما عمل اثنان منها.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>ربط حاسوب آخر</translation>
    </message>
    <message>
        <source>Enter a code from another computer</source>
        <translation>إدخال رمز من حاسوب آخر</translation>
    </message>
    <message>
        <source>Computers are linked and removed on the main one. If that is lost, enter your recovery code here, under Settings, Backup.</source>
        <translation>تُربط الحواسيب وتُزال من الحاسوب الرئيسي. إن فقدته فأدخل رمز الاسترداد هنا في الإعدادات، نسخ احتياطي.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>هذا الحاسوب</translation>
    </message>
    <message>
        <source>On</source>
        <translation>يعمل</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>مطفأ</translation>
    </message>
    <message>
        <source>%1 · %2 · Main computer</source>
        <translation>‏%1 · %2 · الحاسوب الرئيسي</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>‏%1 · %2</translation>
    </message>
    <message>
        <source>It is removed. Keep Sotto running, so that your contacts hear of it.</source>
        <translation>تمت إزالته. أبقِ Sotto قيد التشغيل لتعلم جهات اتصالك بذلك.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>إزالة %1؟</translation>
    </message>
    <message>
        <source>It will no longer ring, call or get new messages as you.</source>
        <translation>لن يرن بعد الآن ولن يتصل أو يتلقى رسائل جديدة باسمك.</translation>
    </message>
    <message>
        <source>It keeps the contacts, calls and messages that it has now, and your invitation, which you can replace under Settings, Privacy. If it was ever your main computer or was restored, it has your key too, and only revoking your identity stops a thief.</source>
        <translation>يحتفظ بما لديه الآن من جهات اتصال ومكالمات ورسائل، وبدعوتك التي يمكنك استبدالها في الإعدادات، الخصوصية. وإن كان يوما حاسوبك الرئيسي أو جرت استعادته فلديه مفتاحك أيضا، ولا يوقف السارق إلا إبطال هويتك.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ConsentPage</name>
    <message>
        <source>How may calls find you?</source>
        <translation>كيف تصل إليك المكالمات؟</translation>
    </message>
    <message>
        <source>Only what I switched on</source>
        <translation>ما فعّلته فقط</translation>
    </message>
    <message>
        <source>Use the recommended set-up</source>
        <translation>استخدام الإعداد الموصى به</translation>
    </message>
    <message>
        <source>Choose for myself</source>
        <translation>سأختار بنفسي</translation>
    </message>
    <message>
        <source>Sotto finds your friends through your router and a public file-sharing network, where strangers see your internet address but never who you are or what you say.</source>
        <translation>يجد Sotto أصدقاءك عبر موجّهك وشبكة عامة لمشاركة الملفات، يرى فيها الغرباء عنوانك على الإنترنت لكنهم لا يعرفون أبدًا من أنت ولا ما تقول.</translation>
    </message>
    <message>
        <source>It also starts when you log in, and opens the invitations that you click.</source>
        <translation>ويبدأ أيضًا عند تسجيل دخولك، ويفتح الدعوات التي تنقر عليها.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayBar</name>
    <message>
        <source>%L1 ms, the limit of G.114</source>
        <translation>‏%L1 ms، حد G.114</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayView</name>
    <message>
        <source>Delay by layer and stage</source>
        <translation>التأخير حسب الطبقة والمرحلة</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>الطبقة</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>الوسيط</translation>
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
        <translation>الأسوأ</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>median, %1</source>
        <translation>الوسيط، %1</translation>
    </message>
    <message>
        <source>The network&apos;s share is an estimate. If one way is longer than the other, each total can be off by up to %1.</source>
        <translation>حصة الشبكة تقديرية. إن كان أحد الاتجاهين أطول من الآخر، فقد يصل الخطأ في كل مجموع إلى %1.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FailurePage</name>
    <message>
        <source>Sotto could not start</source>
        <translation>تعذر تشغيل Sotto</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Sotto has kept a last good copy, with your identity, contacts and calls.</source>
        <translation>احتفظ Sotto بآخر نسخة سليمة، وفيها هويتك وجهات اتصالك ومكالماتك.</translation>
    </message>
    <message>
        <source>Use the last good copy</source>
        <translation>استخدام آخر نسخة سليمة</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FormPage</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختيار…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>اختر ملفا أولا.</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>استبدال الملف</translation>
    </message>
    <message>
        <source>That file exists. Replacing it loses what it holds now.</source>
        <translation>هذا الملف موجود. باستبداله يضيع محتواه الحالي.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>جارٍ العمل…</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FreeDesktop</name>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>The file %1 could not be removed.</source>
        <translation>تعذرت إزالة الملف %1.</translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation>تعذرت كتابة الملف %1: %2</translation>
    </message>
    <message>
        <source>This needs the program xdg-mime, from the package xdg-utils.</source>
        <translation>يلزم لهذا برنامج xdg-mime من الحزمة xdg-utils.</translation>
    </message>
    <message>
        <source>A desktop entry cannot name the folder of Sotto or of this profile, since that name is not in UTF-8. Rename the folder first.</source>
        <translation>لا يمكن لمدخل سطح المكتب أن يذكر مجلد Sotto أو هذا الملف الشخصي لأن اسمه ليس بترميز UTF-8. أعد تسمية المجلد أولا.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupOffers</name>
    <message>
        <source>Merge the calls</source>
        <translation>دمج المكالمتين</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>إضافة شخص</translation>
    </message>
    <message>
        <source>Hand on</source>
        <translation>تحويل</translation>
    </message>
    <message>
        <source>%1, who is on hold</source>
        <translation>‏%1، قيد الانتظار</translation>
    </message>
    <message>
        <source>You have no other contact to ring.</source>
        <translation>ليست لديك جهة اتصال أخرى لتتصل بها.</translation>
    </message>
    <message>
        <source>Hand the call on</source>
        <translation>تحويل المكالمة</translation>
    </message>
    <message>
        <source>Add someone to the call</source>
        <translation>إضافة شخص إلى المكالمة</translation>
    </message>
    <message>
        <source>You leave the call once they have answered. To speak to them first, call them from the list, and then press Hand on.</source>
        <translation>تغادر المكالمة حين يرد. وللتحدث إليه أولًا، اتصل به من القائمة ثم اضغط تحويل.</translation>
    </message>
    <message>
        <source>They will see who is in the call.</source>
        <translation>سيرى من في المكالمة.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Ring them</source>
        <translation>اتصال</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupPage</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Save as a group</source>
        <translation>حفظ كمجموعة</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>اتصال</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>مكالمة جماعية</translation>
    </message>
    <message>
        <source>Up to eight people can talk together. Those who are not each other&apos;s contacts hear each other through you.</source>
        <translation>يمكن لثمانية أشخاص التحدث معًا. ومن ليسوا جهات اتصال لبعضهم يسمعون بعضهم من خلالك.</translation>
    </message>
    <message>
        <source>Whom to ring</source>
        <translation>بمن تتصل</translation>
    </message>
    <message>
        <source>Nobody in that group is still your contact.</source>
        <translation>لم يعد أحد في تلك المجموعة من جهات اتصالك.</translation>
    </message>
    <message>
        <source>Forget the group</source>
        <translation>نسيان المجموعة</translation>
    </message>
    <message>
        <source>Saved groups</source>
        <translation>المجموعات المحفوظة</translation>
    </message>
    <message>
        <source>Only you see this name. A group that has it already is replaced.</source>
        <translation>أنت وحدك ترى هذا الاسم. وتُستبدل أي مجموعة تحمله.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Choose two or more contacts.</source>
        <translation>اختر جهتي اتصال أو أكثر.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::History</name>
    <message>
        <source>%L1 min</source>
        <translation>‏%L1 د</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>‏%L1 ث</translation>
    </message>
    <message>
        <source>Incoming call · %1</source>
        <translation>مكالمة واردة · %1</translation>
    </message>
    <message>
        <source>Outgoing call · %1</source>
        <translation>مكالمة صادرة · %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>عرض الرسائل الأقدم</translation>
    </message>
    <message>
        <source>New messages</source>
        <translation>رسائل جديدة</translation>
    </message>
    <message>
        <source>No message has those words.</source>
        <translation>لا توجد رسالة فيها هذه الكلمات.</translation>
    </message>
    <message>
        <source>Your calls and messages with them will appear here.</source>
        <translation>ستظهر هنا مكالماتك ورسائلك معه.</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>مكالمة جماعية · %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ImpairmentSign</name>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>%L1 ms of delay</source>
        <translation>تأخير %L1 ms</translation>
    </message>
    <message>
        <source>%L1 ms of jitter</source>
        <translation>تذبذب %L1 ms</translation>
    </message>
    <message>
        <source>%L1 % loss</source>
        <translation>فقد %L1 %</translation>
    </message>
    <message>
        <source>at most %L1 kbit/s</source>
        <translation>‏%L1 kbit/s كحد أقصى</translation>
    </message>
    <message>
        <source>You are making this call worse: %1.</source>
        <translation>أنت تضعف جودة هذه المكالمة: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>sotto::ui::InvitePage</name>
    <message>
        <source>Invite someone</source>
        <translation>دعوة شخص</translation>
    </message>
    <message>
        <source>Your invitation is copied. Paste it into a message.</source>
        <translation>تم نسخ دعوتك. الصقها في رسالة.</translation>
    </message>
    <message>
        <source>Whoever has your invitation can call you and, unless you hide it, see your internet address. They need Sotto on a computer.</source>
        <translation>من يملك دعوتك يستطيع الاتصال بك ورؤية عنوانك على الإنترنت ما لم تخفه. يحتاج إلى Sotto على حاسوب.</translation>
    </message>
    <message>
        <source>Send it in any message</source>
        <translation>أرسلها في أي رسالة</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>نسخ دعوتي</translation>
    </message>
    <message>
        <source>Or say it on the phone</source>
        <translation>أو قلها عبر الهاتف</translation>
    </message>
    <message>
        <source>Hello, this is %1. Let&apos;s talk on Sotto, a free program for private calls between computers, with no account.</source>
        <translation>مرحبًا، أنا %1. لنتحدث عبر Sotto، وهو برنامج مجاني للمكالمات الخاصة بين الحواسيب، بلا حساب.</translation>
    </message>
    <message>
        <source>You can get it at %1</source>
        <translation>يمكنك الحصول عليه من %1</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>فتح الإعدادات</translation>
    </message>
    <message>
        <source>Get eight words</source>
        <translation>الحصول على ثماني كلمات</translation>
    </message>
    <message>
        <source>Get new words</source>
        <translation>الحصول على كلمات جديدة</translation>
    </message>
    <message>
        <source>Eight common words stand for your invitation for a day.</source>
        <translation>تنوب ثماني كلمات إنجليزية شائعة عن دعوتك ليوم واحد.</translation>
    </message>
    <message>
        <source>Getting your words ready…</source>
        <translation>جارٍ تجهيز كلماتك…</translation>
    </message>
    <message>
        <source>Install Sotto on your computer, choose “I have an invitation”, and paste this message.</source>
        <translation>ثبّت Sotto على حاسوبك، واختر «لدي دعوة»، والصق هذه الرسالة.</translation>
    </message>
    <message>
        <source>They type these under “I have an invitation”. The words work for a day, or for about two hours after you quit or lock Sotto.</source>
        <translation>تُكتب هذه الكلمات في «لدي دعوة». تعمل ليوم واحد، أو لنحو ساعتين بعد إغلاق Sotto أو قفله.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::LinkingPage</name>
    <message>
        <source>Link</source>
        <translation>ربط</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>عرض رمز</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>إنها متطابقة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Link this computer</source>
        <translation>ربط هذا الحاسوب</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>ربط حاسوب آخر</translation>
    </message>
    <message>
        <source>Now confirm the words on the other computer.</source>
        <translation>أكّد الكلمات الآن على الحاسوب الآخر.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>اسم لهذا الحاسوب</translation>
    </message>
    <message>
        <source>The other computer may be on another network</source>
        <translation>قد يكون الحاسوب الآخر على شبكة أخرى</translation>
    </message>
    <message>
        <source>Sotto then looks for it through a public file-sharing network, where strangers see your internet address.</source>
        <translation>يبحث عنه Sotto عندئذ عبر شبكة عامة لمشاركة الملفات، يرى فيها الغرباء عنوانك على الإنترنت.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>لحظة…</translation>
    </message>
    <message>
        <source>Looking for the computer that shows this code…</source>
        <translation>جارٍ البحث عن الحاسوب الذي يعرض هذا الرمز…</translation>
    </message>
    <message>
        <source>Open Sotto on the other computer, choose “I use Sotto on another computer”, and type this code. It works once, for ten minutes. Never give it to anybody else.</source>
        <translation>افتح Sotto على الحاسوب الآخر واختر «أستخدم Sotto على حاسوب آخر» ثم اكتب هذا الرمز. يصلح مرة واحدة لمدة عشر دقائق. لا تعطه لأحد أبدا.</translation>
    </message>
    <message>
        <source>Does your other computer show the same words? Go on only if you can see them there yourself.</source>
        <translation>هل يعرض حاسوبك الآخر الكلمات نفسها؟ لا تتابع إلا إذا رأيتها عليه بنفسك.</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>إنها مختلفة</translation>
    </message>
    <message>
        <source>Linked with %1. Calls now ring on both.</source>
        <translation>تم الربط مع %1. ترن المكالمات الآن على الاثنين.</translation>
    </message>
    <message>
        <source>On your main computer, click your picture above the contacts, then “My computers” and “Link another computer”. Type the code that it then shows.</source>
        <translation>على حاسوبك الرئيسي انقر صورتك فوق جهات الاتصال ثم «حواسيبي» ثم «ربط حاسوب آخر». اكتب الرمز الذي يعرضه.</translation>
    </message>
    <message>
        <source>The other computer gets your contacts, calls and messages, and can call as you until you remove it.</source>
        <translation>يحصل الحاسوب الآخر على جهات اتصالك ومكالماتك ورسائلك، ويمكنه الاتصال باسمك إلى أن تزيله.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MainWindow</name>
    <message>
        <source>Delay breakdown</source>
        <translation>تفاصيل التأخير</translation>
    </message>
    <message>
        <source>%1, made worse on purpose</source>
        <translation>‏%1، بجودة مضعفة عمدا</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>جارٍ البدء</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>مقفل</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>لا يعمل</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>مرحبا</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translation>فحص الصوت</translation>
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
        <translation>لقفل Sotto، عيّن عبارة مرور في الإعدادات، نسخ احتياطي.</translation>
    </message>
    <message>
        <source>Locking would end your call.</source>
        <translation>سيؤدي القفل إلى إنهاء مكالمتك.</translation>
    </message>
    <message>
        <source>Sotto is still running</source>
        <translation>ما زال Sotto يعمل</translation>
    </message>
    <message>
        <source>Calls will ring. To quit, use its icon in the tray.</source>
        <translation>سترن المكالمات. للخروج، استخدم أيقونته في شريط النظام.</translation>
    </message>
    <message>
        <source>Quit Sotto?</source>
        <translation>الخروج من Sotto؟</translation>
    </message>
    <message>
        <source>This ends your call, and no other can ring until you open Sotto again.</source>
        <translation>سينهي هذا مكالمتك، ولن ترن أي مكالمة أخرى حتى تفتح Sotto مجددا.</translation>
    </message>
    <message>
        <source>No call can ring until you open it again. Minimised, it still rings.</source>
        <translation>لن ترن أي مكالمة حتى تفتحه مجددا. أما عند تصغيره فيظل يرن.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>الإعداد</translation>
    </message>
    <message>
        <source>The voice message that you have not sent will be lost.</source>
        <translation>ستضيع الرسالة الصوتية التي لم ترسلها.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MePage</name>
    <message>
        <source>My name and photo</source>
        <translation>اسمي وصورتي</translation>
    </message>
    <message>
        <source>The people you invite or call see your name. Only contacts are sent your photo.</source>
        <translation>يرى اسمَك من تدعوهم أو تتصل بهم. لا تُرسل صورتك إلا إلى جهات الاتصال.</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>اختيار صورة</translation>
    </message>
    <message>
        <source>Sotto takes the middle of it, and leaves out where and when it was taken.</source>
        <translation>يأخذ Sotto وسطها، ويحذف مكان التقاطها ووقته.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png)</source>
        <translation>الصور (*.jpg *.jpeg *.png)</translation>
    </message>
    <message>
        <source>Use this photo</source>
        <translation>استخدام هذه الصورة</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>إزالة الصورة</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Your name is saved.</source>
        <translation>حُفظ اسمك.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>حواسيبي</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MemberGrid</name>
    <message>
        <source>Their voice</source>
        <translation>صوته</translation>
    </message>
    <message>
        <source>Their volume</source>
        <translation>مستوى صوته</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>التأخير</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>يرن…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>جارٍ إعادة الاتصال…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>قيد الانتظار</translation>
    </message>
    <message>
        <source>Blocked: you do not hear each other</source>
        <translation>محظور: لا يسمع أحدكما الآخر</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>مكتوم</translation>
    </message>
    <message>
        <source>Would like to be your contact</source>
        <translation>يود أن يكون من جهات اتصالك</translation>
    </message>
    <message>
        <source>More about %1</source>
        <translation>المزيد عن %1</translation>
    </message>
    <message>
        <source>You have sent them your invitation.</source>
        <translation>أرسلت إليه دعوتك.</translation>
    </message>
    <message>
        <source>They are not your contact. Contacts can call you, and see where you are on the internet.</source>
        <translation>ليس من جهات اتصالك. يمكن لجهات الاتصال الاتصال بك ورؤية مكانك على الإنترنت.</translation>
    </message>
    <message>
        <source>Become contacts</source>
        <translation>كونا جهتي اتصال</translation>
    </message>
    <message>
        <source>Offer to become contacts</source>
        <translation>عرض التواصل</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MessageBubble</name>
    <message>
        <source>Play</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>More about this message</source>
        <translation>المزيد عن هذه الرسالة</translation>
    </message>
    <message>
        <source>Open %1…</source>
        <translation>فتح %1…</translation>
    </message>
    <message>
        <source>See the invitation</source>
        <translation>عرض الدعوة</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>نُسخ النص.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 من %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>‏%1 · %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>في الطريق</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>جارٍ الإرسال…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>في الانتظار</translation>
    </message>
    <message>
        <source>Left for them</source>
        <translation>أُودعت له</translation>
    </message>
    <message>
        <source>Not received</source>
        <translation>لم تُستلم</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>لم تُسلَّم</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>سُلِّمت</translation>
    </message>
    <message>
        <source>It arrives when you both have Sotto open.</source>
        <translation>ستصل حين يكون Sotto مفتوحًا عندكما معًا.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Messages</name>
    <message>
        <source>Voice message</source>
        <translation>رسالة صوتية</translation>
    </message>
    <message>
        <source>A long text</source>
        <translation>نص طويل</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NamesPage</name>
    <message>
        <source>Identity in use</source>
        <translation>الهوية المستخدمة</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>الهويات</translation>
    </message>
    <message>
        <source>Each has its own contacts and invitation. Only the one in use rings.</source>
        <translation>لكل منها جهات اتصالها ودعوتها. لا ترن إلا الهوية المستخدمة.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>إبطال</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>New identity</source>
        <translation>هوية جديدة</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
    </message>
    <message>
        <source>Revoking</source>
        <translation>جارٍ الإبطال</translation>
    </message>
    <message>
        <source>Stop revoking</source>
        <translation>إيقاف الإبطال</translation>
    </message>
    <message>
        <source>%1 (revoked)</source>
        <translation>‏%1 (مبطلة)</translation>
    </message>
    <message>
        <source>%1 (rings on another device)</source>
        <translation>‏%1 (ترن على جهاز آخر)</translation>
    </message>
    <message>
        <source>Zone: %1</source>
        <translation>المنطقة: %1</translation>
    </message>
    <message>
        <source>Rename this identity</source>
        <translation>إعادة تسمية هذه الهوية</translation>
    </message>
    <message>
        <source>It starts with no contacts, and becomes the one in use.</source>
        <translation>تبدأ بلا جهات اتصال، وتصبح هي الهوية المستخدمة.</translation>
    </message>
    <message>
        <source>The people you invite or call will see this name.</source>
        <translation>سيرى هذا الاسم من تدعوهم أو تتصل بهم.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>إنشاء</translation>
    </message>
    <message>
        <source>Revoke %1 for good?</source>
        <translation>إبطال %1 نهائيا؟</translation>
    </message>
    <message>
        <source>The identity is revoked.</source>
        <translation>تم إبطال الهوية.</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>سجلاتي</translation>
    </message>
    <message>
        <source>Delete this record?</source>
        <translation>حذف هذا السجل؟</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>إضافة سجل</translation>
    </message>
    <message>
        <source>Sotto keeps this record itself.</source>
        <translation>يدير Sotto هذا السجل بنفسه.</translation>
    </message>
    <message>
        <source>TXT: any text</source>
        <translation>‏TXT: أي نص</translation>
    </message>
    <message>
        <source>PHONE: a contact&apos;s name, or an invitation</source>
        <translation>‏PHONE: اسم جهة اتصال، أو دعوة</translation>
    </message>
    <message>
        <source>EDKEY: hand the label to a contact or a zone</source>
        <translation>‏EDKEY: تفويض التسمية إلى جهة اتصال أو منطقة</translation>
    </message>
    <message>
        <source>REDIRECT: another name</source>
        <translation>‏REDIRECT: اسم آخر</translation>
    </message>
    <message>
        <source>A: an IPv4 address</source>
        <translation>‏A: عنوان IPv4</translation>
    </message>
    <message>
        <source>AAAA: an IPv6 address</source>
        <translation>‏AAAA: عنوان IPv6</translation>
    </message>
    <message>
        <source>NICK: a nickname</source>
        <translation>‏NICK: اسم مستعار</translation>
    </message>
    <message>
        <source>BOX: protocol, port, type and value</source>
        <translation>‏BOX: بروتوكول ومنفذ ونوع وقيمة</translation>
    </message>
    <message>
        <source>Change the record</source>
        <translation>تغيير السجل</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>التسمية</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>القيمة</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>الانتهاء</translation>
    </message>
    <message>
        <source>A span such as 12h or 7d, a date such as 2030-01-31, or never.</source>
        <translation>مدة مثل 12h أو 7d، أو تاريخ مثل ⁦2030-01-31⁩، أو never (بلا انتهاء).</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Anyone who knows you and the label can read it.</source>
        <translation>يمكن أن يقرأه كل من يعرفك ويعرف التسمية.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Name to look up</source>
        <translation>الاسم المراد البحث عنه</translation>
    </message>
    <message>
        <source>A name such as ben.ada</source>
        <translation>اسم مثل ben.ada</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>اتصال</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>جارٍ البحث…</translation>
    </message>
    <message>
        <source>Look a name up</source>
        <translation>البحث عن اسم</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>your zone</source>
        <translation>منطقتك</translation>
    </message>
    <message>
        <source>the zone of %1</source>
        <translation>منطقة %1</translation>
    </message>
    <message>
        <source>the zone …%1</source>
        <translation>المنطقة …%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>على هذا الحاسوب</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>من الذاكرة</translation>
    </message>
    <message>
        <source>from the network</source>
        <translation>من الشبكة</translation>
    </message>
    <message>
        <source>%1. “%2” in %3, %4</source>
        <translation>‏%1. «%2» في %3، %4</translation>
    </message>
    <message>
        <source>Names: the full editor</source>
        <translation>الأسماء: المحرر الكامل</translation>
    </message>
    <message>
        <source>Public records are published at the meeting place and at your relays, encrypted so that only those who know the label can read them.</source>
        <translation>تُنشر السجلات العامة في مكان اللقاء ولدى مرحّلاتك، مشفّرة بحيث لا يقرؤها إلا من يعرف التسمية.</translation>
    </message>
    <message>
        <source>Do this only if somebody else has its key or recovery code. Nobody can call this identity afterwards, and its contacts are no longer shown. It takes about a minute. Keep Sotto open afterwards, so that your contacts learn of it.</source>
        <translation>لا تفعل هذا إلا إذا كان لدى شخص آخر مفتاحها أو رمز استردادها. لن يستطيع أحد بعدها الاتصال بهذه الهوية، ولن تظهر جهات اتصالها. يستغرق ذلك نحو دقيقة. أبقِ Sotto مفتوحًا بعد ذلك لتعلم جهات اتصالك به.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NodeView</name>
    <message>
        <source>Peers, tunnels and traffic</source>
        <translation>النظراء والأنفاق وحركة البيانات</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pages</name>
    <message>
        <source>%1 is calling. %2</source>
        <translation>مكالمة من %1. %2</translation>
    </message>
    <message>
        <source>Your settings could not be saved for next time.</source>
        <translation>تعذر حفظ إعداداتك للمرة القادمة.</translation>
    </message>
    <message>
        <source>You missed a call from %1.</source>
        <translation>فاتتك مكالمة من %1.</translation>
    </message>
    <message>
        <source>The call with %1 has ended, after %2.</source>
        <translation>انتهت المكالمة مع %1 بعد %2.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1. It may still hold your keys, so delete it once all is well.</source>
        <translation>حُفظ الملف التالف باسم %1. قد يحتوي على مفاتيحك، فاحذفه حين يستقيم كل شيء.</translation>
    </message>
    <message>
        <source>The changed setting takes effect when the call ends.</source>
        <translation>يسري الإعداد المعدَّل عند انتهاء المكالمة.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>You can leave %1 a text or a voice message.</source>
        <translation>يمكنك أن تترك لـ%1 نصًا أو رسالة صوتية.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pane</name>
    <message>
        <source>Call</source>
        <translation>المكالمة</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>تصدير بصيغة %1</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>طرق العرض</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>التأخير</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>الزمن</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>المسار</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>العقدة</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>تجربة</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>No call yet</source>
        <translation>لا مكالمة بعد</translation>
    </message>
    <message>
        <source>During a call or a sound test, this shows how long each voice takes to arrive, and where that time goes.</source>
        <translation>أثناء مكالمة أو اختبار للصوت، يظهر هنا كم يستغرق وصول كل صوت، وأين يذهب ذلك الوقت.</translation>
    </message>
    <message>
        <source>Sotto call %1</source>
        <translation>مكالمة Sotto %1</translation>
    </message>
    <message>
        <source>Export this call&apos;s figures</source>
        <translation>تصدير قياسات هذه المكالمة</translation>
    </message>
    <message>
        <source>The file holds no address, key, name or sound.</source>
        <translation>لا يحوي الملف أي عنوان أو مفتاح أو اسم أو صوت.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>يجب أن ينتهي اسم الملف بـ %1.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PaneView</name>
    <message>
        <source>Direction</source>
        <translation>الاتجاه</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PathView</name>
    <message>
        <source>Route</source>
        <translation>الطريق</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>النقل</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>ذهابا وإيابا</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>الحزم</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>إنشاء المكالمة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Ping at each layer</source>
        <translation>فحص ping لكل طبقة</translation>
    </message>
    <message>
        <source>Pings</source>
        <translation>فحوص ping</translation>
    </message>
    <message>
        <source>Ten pings at</source>
        <translation>10 فحوص ping عند</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>الوسيط</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>الأسوأ</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>المفقودة</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PeopleModel</name>
    <message>
        <source>Identity revoked</source>
        <translation>هوية مبطلة</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>محظور</translation>
    </message>
    <message>
        <source>Does not ring</source>
        <translation>بلا رنين</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Uses a contact&apos;s name</source>
        <translation>يستخدم اسم جهة اتصال</translation>
    </message>
    <message>
        <source>Has your invitation</source>
        <translation>لديه دعوتك</translation>
    </message>
    <message>
        <source>Has no invitation</source>
        <translation>ليست لديه دعوة</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>موثّق</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>غير موثّق</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new message(s)</source>
        <translation>
            <numerusform>%Ln رسالة جديدة</numerusform>
            <numerusform>%Ln رسالة جديدة</numerusform>
            <numerusform>%Ln رسالتان جديدتان</numerusform>
            <numerusform>%Ln رسائل جديدة</numerusform>
            <numerusform>%Ln رسالة جديدة</numerusform>
            <numerusform>%Ln رسالة جديدة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonDetails</name>
    <message>
        <source>Do not ring</source>
        <translation>عدم الرنين</translation>
    </message>
    <message>
        <source>Their calls are only listed as missed.</source>
        <translation>تُسجَّل مكالماته كفائتة فقط.</translation>
    </message>
    <message>
        <source>Share this contact</source>
        <translation>مشاركة جهة الاتصال هذه</translation>
    </message>
    <message>
        <source>People who know you can look them up by your name for them.</source>
        <translation>يستطيع من يعرفونك البحث عنه بالاسم الذي سمّيته به.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة التسمية</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>حظر</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Call hidden</source>
        <translation>اتصال مخفي</translation>
    </message>
    <message>
        <source>They learn who is calling. This call does not show where you are, but to keep that from them altogether, switch on Hide my address.</source>
        <translation>سيعرف من المتصل. لا تكشف هذه المكالمة مكانك، لكن لإخفائه عنه تمامًا فعّل «إخفاء عنواني».</translation>
    </message>
    <message>
        <source>Cannot get through?</source>
        <translation>ألا ينجح الاتصال؟</translation>
    </message>
    <message>
        <source>Your reply code is copied. Send it now: Sotto tries for ten minutes.</source>
        <translation>نُسخ رمز ردّك. أرسله الآن: يحاول Sotto لعشر دقائق.</translation>
    </message>
    <message>
        <source>Copy reply code</source>
        <translation>نسخ رمز الرد</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>إلغاء الحظر</translation>
    </message>
    <message>
        <source>If their Sotto is open, send them a reply code to add as an invitation. Then both of you try at once, which gets through most routers.</source>
        <translation>إن كان Sotto مفتوحًا لديه فأرسل إليه رمز رد ليضيفه كدعوة. عندها تحاولان معًا في آن واحد، وهذا يعبر معظم الموجّهات.</translation>
    </message>
    <message>
        <source>Send them a reply code to add as an invitation. To work beyond your own network, it needs the public meeting place, under Settings, Network.</source>
        <translation>أرسل إليه رمز رد ليضيفه كدعوة. لكي يعمل خارج شبكتك يحتاج إلى مكان اللقاء العام، في الإعدادات، الشبكة.</translation>
    </message>
    <message>
        <source>Delete messages</source>
        <translation>حذف الرسائل</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonPage</name>
    <message>
        <source>Call</source>
        <translation>اتصال</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>محظور</translation>
    </message>
    <message>
        <source>Their ID: %1</source>
        <translation>معرّفه: %1</translation>
    </message>
    <message>
        <source>More about this person</source>
        <translation>المزيد عن هذا الشخص</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>إضافة إلى جهات الاتصال</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>حظر</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>رقم الأمان</translation>
    </message>
    <message>
        <source>Search the messages</source>
        <translation>البحث في الرسائل</translation>
    </message>
    <message>
        <source>They wrote: %1</source>
        <translation>كتب: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Phone</name>
    <message>
        <source>You hung up.</source>
        <translation>لقد أنهيت المكالمة.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>يتصل Sotto بالشبكة؛ حاول مجددا بعد لحظة.</translation>
    </message>
    <message>
        <source>You are already in a call with %1.</source>
        <translation>أنت في مكالمة مع %1 بالفعل.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>اختبار الصوت</translation>
    </message>
    <message>
        <source>Your address can be hidden from more people only once this call has ended.</source>
        <translation>لا يمكن إخفاء عنوانك عن أشخاص آخرين إلا بعد انتهاء هذه المكالمة.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PhonebookModel</name>
    <message>
        <source>Sotto is locked.</source>
        <translation>‏Sotto مقفل.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) added.</source>
        <translation>
            <numerusform>لم تُضف أي جهة اتصال.</numerusform>
            <numerusform>أضيفت جهة اتصال واحدة.</numerusform>
            <numerusform>أضيفت جهتا اتصال.</numerusform>
            <numerusform>أضيفت %Ln جهات اتصال.</numerusform>
            <numerusform>أضيفت %Ln جهة اتصال.</numerusform>
            <numerusform>أضيفت %Ln جهة اتصال.</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated: %L1.</source>
        <translation>المحدّثة: %L1.</translation>
    </message>
    <message>
        <source>Already here: %L1.</source>
        <translation>الموجودة من قبل: %L1.</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>تم تخطي %1: %2</translation>
    </message>
    <message>
        <source>Other faulty cards: %L1.</source>
        <translation>بطاقات معيبة أخرى: %L1.</translation>
    </message>
    <message>
        <source>Cards with no Sotto invitation: %L1.</source>
        <translation>بطاقات بلا دعوة Sotto: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) exported.</source>
        <translation>
            <numerusform>لم تُصدّر أي جهة اتصال.</numerusform>
            <numerusform>تم تصدير جهة اتصال واحدة.</numerusform>
            <numerusform>تم تصدير جهتي اتصال.</numerusform>
            <numerusform>تم تصدير %Ln جهات اتصال.</numerusform>
            <numerusform>تم تصدير %Ln جهة اتصال.</numerusform>
            <numerusform>تم تصدير %Ln جهة اتصال.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::RecordModel</name>
    <message>
        <source>Private</source>
        <translation>خاص</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>التسمية</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>القيمة</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>الانتهاء</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>منشور</translation>
    </message>
    <message>
        <source>Only from this computer</source>
        <translation>من هذا الحاسوب فقط</translation>
    </message>
    <message>
        <source>At a relay, %1</source>
        <translation>لدى مرحّل، %1</translation>
    </message>
    <message>
        <source>In the DHT and at a relay, %1</source>
        <translation>في DHT ولدى مرحّل، %1</translation>
    </message>
    <message>
        <source>In the DHT, %1</source>
        <translation>في DHT، %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Session</name>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>الحد الأقصى 32 مرحّلا.</translation>
    </message>
    <message>
        <source>You can have at most 4 STUN servers.</source>
        <translation>الحد الأقصى 4 خوادم STUN.</translation>
    </message>
    <message>
        <source>Sotto is still starting.</source>
        <translation>ما زال Sotto يبدأ التشغيل.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Kinds of settings</source>
        <translation>أقسام الإعدادات</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>الشبكة</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>الخصوصية</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Cancel echo</source>
        <translation>إلغاء الصدى</translation>
    </message>
    <message>
        <source>Keeps others from hearing themselves through your speaker.</source>
        <translation>يمنع سماع الآخرين أصواتهم عبر مكبر الصوت لديك.</translation>
    </message>
    <message>
        <source>Reduce noise</source>
        <translation>تقليل الضوضاء</translation>
    </message>
    <message>
        <source>Softens fans, traffic and hum behind your voice.</source>
        <translation>يخفف أصوات المراوح والسيارات والطنين خلف صوتك.</translation>
    </message>
    <message>
        <source>Even out loudness</source>
        <translation>موازنة مستوى الصوت</translation>
    </message>
    <message>
        <source>Keeps your voice at a steady level.</source>
        <translation>يبقي صوتك عند مستوى ثابت.</translation>
    </message>
    <message>
        <source>Push to talk</source>
        <translation>اضغط للتحدث</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>المرحّلات</translation>
    </message>
    <message>
        <source>Calls go straight to the other computer. Where routers stand in the way, a relay that either of you uses can pass them on. It cannot listen, but it sees who is connected.</source>
        <translation>تذهب المكالمات مباشرة إلى الحاسوب الآخر. وإن اعترضتها أجهزة الراوتر، أمكن لمرحّل يستخدمه أحدكما تمريرها. لا يمكنه الاستماع، لكنه يرى من المتصل.</translation>
    </message>
    <message>
        <source>STUN servers</source>
        <translation>خوادم STUN</translation>
    </message>
    <message>
        <source>One tells Sotto your public address, for invitations and reply codes, and learns it too. With a relay or the public meeting place you need none.</source>
        <translation>يخبر الخادم Sotto بعنوانك العام لأجل الدعوات ورموز الرد، ويعرفه هو أيضا. لا تحتاج إليه مع مرحّل أو الملتقى العام.</translation>
    </message>
    <message>
        <source>Connect by</source>
        <translation>الاتصال عبر</translation>
    </message>
    <message>
        <source>Whatever works best</source>
        <translation>الأنسب تلقائيا</translation>
    </message>
    <message>
        <source>UDP only</source>
        <translation>‏UDP فقط</translation>
    </message>
    <message>
        <source>TCP only</source>
        <translation>‏TCP فقط</translation>
    </message>
    <message>
        <source>Save data</source>
        <translation>توفير البيانات</translation>
    </message>
    <message>
        <source>Uses less data, for plainer sound and a little more delay.</source>
        <translation>يستهلك بيانات أقل، مقابل صوت أقل جودة وتأخير أطول قليلا.</translation>
    </message>
    <message>
        <source>Metered connection</source>
        <translation>اتصال محدود البيانات</translation>
    </message>
    <message>
        <source>Uses very little data between calls. Calls still ring, but you and your contacts do not see each other as online.</source>
        <translation>يستهلك بيانات قليلة جدا بين المكالمات. تظل المكالمات ترن، لكن لا ترى جهات اتصالك متصلين ولا يرونك متصلا.</translation>
    </message>
    <message>
        <source>Add a STUN server</source>
        <translation>إضافة خادم STUN</translation>
    </message>
    <message>
        <source>Give its name or address, and its port unless that is 3478.</source>
        <translation>أدخل اسمه أو عنوانه، ومنفذه إن لم يكن 3478.</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>الخادم</translation>
    </message>
    <message>
        <source>Add server</source>
        <translation>إضافة الخادم</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>إضافة خادم</translation>
    </message>
    <message>
        <source>Add a relay</source>
        <translation>إضافة مرحّل</translation>
    </message>
    <message>
        <source>Whoever runs the relay can give you its link.</source>
        <translation>يمكن لمن يدير المرحّل أن يعطيك رابطه.</translation>
    </message>
    <message>
        <source>The relay&apos;s link</source>
        <translation>رابط المرحّل</translation>
    </message>
    <message>
        <source>Add relay</source>
        <translation>إضافة المرحّل</translation>
    </message>
    <message>
        <source>%1 · Connected</source>
        <translation>‏%1 · متصل</translation>
    </message>
    <message>
        <source>%1 · Not connected</source>
        <translation>‏%1 · غير متصل</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>عدم الإزعاج</translation>
    </message>
    <message>
        <source>Nothing rings. Callers hear that you are busy, and are listed as missed.</source>
        <translation>لا يرن شيء. يسمع المتصلون أنك مشغول، وتظهر مكالماتهم فائتة.</translation>
    </message>
    <message>
        <source>Let anyone ring</source>
        <translation>السماح للجميع بالاتصال</translation>
    </message>
    <message>
        <source>Otherwise only contacts and people with your invitation can; others leave a request.</source>
        <translation>وإلا فلا يتصل بك إلا جهات اتصالك ومن لديهم دعوتك؛ ويترك الآخرون طلبا.</translation>
    </message>
    <message>
        <source>Look for contacts who are online</source>
        <translation>البحث عن جهات الاتصال المتصلة</translation>
    </message>
    <message>
        <source>Sends a little data now and then. Contacts who look can still see you.</source>
        <translation>يرسل قليلا من البيانات بين حين وآخر. يظل بإمكان جهات الاتصال التي تبحث أن تراك.</translation>
    </message>
    <message>
        <source>Replace my invitation</source>
        <translation>استبدال دعوتي</translation>
    </message>
    <message>
        <source>Clear recent calls</source>
        <translation>مسح المكالمات الأخيرة</translation>
    </message>
    <message>
        <source>Blocked people</source>
        <translation>المحظورون</translation>
    </message>
    <message>
        <source>Nobody. You can block someone on their page.</source>
        <translation>لا أحد. يمكنك حظر أي شخص من صفحته.</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>إلغاء الحظر</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>إنشاء نسخة احتياطية</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>رمز الاسترداد</translation>
    </message>
    <message>
        <source>Short enough for paper. It brings back your identity, but no contacts.</source>
        <translation>قصير بما يكفي لكتابته على ورقة. يعيد هويتك دون جهات الاتصال.</translation>
    </message>
    <message>
        <source>Show my code</source>
        <translation>عرض الرمز</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>إدخال رمز</translation>
    </message>
    <message>
        <source>Set a passphrase</source>
        <translation>تعيين عبارة مرور</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>إزالتها</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>عبارة المرور</translation>
    </message>
    <message>
        <source>Encrypts your identity, contacts and calls on this computer, and lets you lock Sotto.</source>
        <translation>تشفّر هويتك وجهات اتصالك ومكالماتك على هذا الحاسوب، وتتيح لك قفل Sotto.</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>تغيير عبارة المرور</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>جهات الاتصال</translation>
    </message>
    <message>
        <source>As vCard files, which other address books can read too.</source>
        <translation>في ملفات vCard، التي تقرؤها دفاتر العناوين الأخرى أيضا.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Translations are machine-made, and may have mistakes. During a call, a change waits for its end.</source>
        <translation>الترجمات آلية وقد تحوي أخطاء. أثناء المكالمة، يؤجل التغيير حتى تنتهي.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>التشغيل عند تسجيل الدخول</translation>
    </message>
    <message>
        <source>Calls can ring only while Sotto is running.</source>
        <translation>لا ترن المكالمات إلا أثناء عمل Sotto.</translation>
    </message>
    <message>
        <source>Open invitations that I click</source>
        <translation>فتح الدعوات التي أنقر عليها</translation>
    </message>
    <message>
        <source>Makes this Sotto the program for sotto: links.</source>
        <translation>يجعل Sotto هذا البرنامج الذي يفتح روابط ⁦sotto:⁩ لديك.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Sotto %1</source>
        <translation>Sotto %1</translation>
    </message>
    <message>
        <source>QUIC, or else TCP</source>
        <translation>‏QUIC، وإلا فـ TCP</translation>
    </message>
    <message>
        <source>Hide my address</source>
        <translation>إخفاء عنواني</translation>
    </message>
    <message>
        <source>Three: the safest</source>
        <translation>ثلاثة: الأكثر أمانا</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>اثنان</translation>
    </message>
    <message>
        <source>One: it sees both ends</source>
        <translation>واحد: يرى الطرفين</translation>
    </message>
    <message>
        <source>Relays (helper computers)</source>
        <translation>المرحّلات (الحواسيب المساعدة)</translation>
    </message>
    <message>
        <source>Relays of a hidden call</source>
        <translation>مرحّلات المكالمة المخفية</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>متقدم</translation>
    </message>
    <message>
        <source>Calls will stop</source>
        <translation>ستتوقف المكالمات</translation>
    </message>
    <message>
        <source>Hiding needs helper computers, and you have none. Until you add some under Advanced, you cannot call or be called.</source>
        <translation>يحتاج الإخفاء إلى حواسيب مساعدة، وليس لديك أي منها. لن تستطيع الاتصال أو تلقي المكالمات حتى تضيف بعضها في «متقدم».</translation>
    </message>
    <message>
        <source>Hide and stop calls</source>
        <translation>إخفاء وإيقاف المكالمات</translation>
    </message>
    <message>
        <source>Everything goes through a row of helper computers, which you add under Advanced, and only the first sees where you are. Someone who watches both ends can still match them. Send new invitations after changing this.</source>
        <translation>يمر كل شيء عبر سلسلة من الحواسيب المساعدة تضيفها في «متقدم»، ولا يرى مكانك إلا أولها. يظل بوسع من يراقب الطرفين الربط بينهما. أرسل دعوات جديدة بعد تغيير هذا.</translation>
    </message>
    <message>
        <source>If your desktop keeps F8 from Sotto in other windows, give the commands “sotto --do talk” and “sotto --do quiet” shortcuts in its settings.</source>
        <translation>إن حجب سطح مكتبك المفتاح F8 عن Sotto في النوافذ الأخرى، فخصّص في إعداداته اختصارين للأمرين «sotto --do talk» و«sotto --do quiet».</translation>
    </message>
    <message>
        <source>You are heard only while you hold F8.</source>
        <translation>لا يُسمع صوتك إلا وأنت تضغط F8.</translation>
    </message>
    <message>
        <source>Show names and messages in notifications</source>
        <translation>إظهار الأسماء والرسائل في الإشعارات</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>حواسيبي</translation>
    </message>
    <message>
        <source>Use Sotto on up to five computers, and cut off one that is lost.</source>
        <translation>استخدم Sotto على خمسة حواسيب كحد أقصى، وافصل ما يضيع منها.</translation>
    </message>
    <message>
        <source>Show my computers</source>
        <translation>عرض حواسيبي</translation>
    </message>
    <message>
        <source>Your identity exists only on your computer, and nobody can replace it. A backup brings back everything.</source>
        <translation>هويتك موجودة على حاسوبك فقط، ولا أحد يستطيع تعويضها. النسخة الاحتياطية تعيد كل شيء.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SharingPage</name>
    <message>
        <source>You need none of this to make calls. If Ada shares her contact Ben, those who know her as ada can call ben.ada.</source>
        <translation>لا تحتاج إلى شيء من هذا لإجراء المكالمات. إن شاركت Ada جهة اتصالها Ben، استطاع من يعرفونها باسم ada الاتصال بـ ben.ada.</translation>
    </message>
    <message>
        <source>Open the full editor</source>
        <translation>فتح المحرر الكامل</translation>
    </message>
    <message>
        <source>Who may find my contacts through me</source>
        <translation>من يستطيع العثور على جهات اتصالي من خلالي</translation>
    </message>
    <message>
        <source>Anyone who knows you can find the contacts that you share, by your name for them. The others stay private.</source>
        <translation>يستطيع كل من يعرفك العثور على جهات الاتصال التي تشاركها، بالأسماء التي سمّيتهم بها. وتبقى البقية خاصة.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>إيقاف المشاركة</translation>
    </message>
    <message>
        <source>Shared contacts</source>
        <translation>جهات الاتصال المشارَكة</translation>
    </message>
    <message>
        <source>Share a contact</source>
        <translation>مشاركة جهة اتصال</translation>
    </message>
    <message>
        <source>Ask them first.</source>
        <translation>استأذنه أولًا.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>جهة الاتصال</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Add a public detail</source>
        <translation>إضافة معلومة عامة</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>ما هي</translation>
    </message>
    <message>
        <source>One word, such as email or hours.</source>
        <translation>كلمة واحدة، مثل بريد أو أوقات.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>النص</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>My public details</source>
        <translation>معلوماتي العامة</translation>
    </message>
    <message>
        <source>Anyone who knows you can look these up, such as the hours at which you like to be called.</source>
        <translation>يستطيع كل من يعرفك الاطلاع عليها، كالأوقات التي تحب أن يُتصل بك فيها.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Add a detail</source>
        <translation>إضافة معلومة</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>المشاركة والأسماء</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Shortcuts</name>
    <message>
        <source>Answer</source>
        <translation>رد</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>إنهاء المكالمة</translation>
    </message>
    <message>
        <source>Mute or unmute</source>
        <translation>الكتم أو إلغاؤه</translation>
    </message>
    <message>
        <source>Hold or resume</source>
        <translation>تعليق أو استئناف</translation>
    </message>
    <message>
        <source>Talk, with push to talk</source>
        <translation>التحدث، في وضع «اضغط للتحدث»</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>جهات الاتصال</translation>
    </message>
    <message>
        <source>Recent calls</source>
        <translation>المكالمات الأخيرة</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>دعوة شخص</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>لدي دعوة</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>الأسماء</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Delay breakdown</source>
        <translation>تفاصيل التأخير</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>قفل</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>إغلاق النافذة</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Sidebar</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>القوائم</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>جهات الاتصال</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>الأخيرة</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>Sotto</source>
        <translation>Sotto</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>صفحة البداية</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>دعوة شخص</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>لدي دعوة</translation>
    </message>
    <message>
        <source>Do not disturb: nothing rings</source>
        <translation>عدم الإزعاج: لا يرن شيء</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>عدم الإزعاج</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>قفل</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Missed (%L1)</source>
        <translation>فائتة (%L1)</translation>
    </message>
    <message>
        <source>Requests (%L1)</source>
        <translation>الطلبات (%L1)</translation>
    </message>
    <message>
        <source>Press Enter to open this invitation.</source>
        <translation>اضغط Enter لفتح هذه الدعوة.</translation>
    </message>
    <message>
        <source>Press Enter to call this name.</source>
        <translation>اضغط Enter للاتصال بهذا الاسم.</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>لا أحد هنا بهذا الاسم.</translation>
    </message>
    <message>
        <source>No contacts yet. Invite someone, or add an invitation that you were sent.</source>
        <translation>لا جهات اتصال بعد. ادعُ شخصا، أو أضف دعوة وصلتك.</translation>
    </message>
    <message>
        <source>No calls yet. Choose a contact, and press Call.</source>
        <translation>لا مكالمات بعد. اختر جهة اتصال واضغط «اتصال».</translation>
    </message>
    <message>
        <source>No requests. People who use your invitation appear here.</source>
        <translation>لا طلبات. يظهر هنا من يستخدمون دعوتك.</translation>
    </message>
    <message>
        <source>My name and photo</source>
        <translation>اسمي وصورتي</translation>
    </message>
    <message>
        <source>Only a backup keeps your identity and your contacts safe.</source>
        <translation>النسخة الاحتياطية وحدها تحفظ هويتك وجهات اتصالك.</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>إنشاء نسخة احتياطية</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>المشاركة والأسماء</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>مكالمة جماعية</translation>
    </message>
    <message>
        <source>Rejoin the call</source>
        <translation>العودة إلى المكالمة</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SmallCall</name>
    <message>
        <source>Them</source>
        <translation>الطرف الآخر</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>عرض المكالمة</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>إنهاء المكالمة</translation>
    </message>
    <message>
        <source>%1 – Sotto</source>
        <translation>‏%1 – Sotto</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>إلغاء الكتم</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>كتم</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>صوت الطرف الآخر مكتوم</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundCheck</name>
    <message>
        <source>Hear myself</source>
        <translation>سماع صوتي</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>مستوى الميكروفون</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>إيقاف الاختبار</translation>
    </message>
    <message>
        <source>Hear how you sound to others. Headphones work best.</source>
        <translation>اسمع صوتك كما يسمعه الآخرون. يفضل استخدام سماعات الرأس.</translation>
    </message>
    <message>
        <source>That was too loud. Move back, or turn the microphone down.</source>
        <translation>كان الصوت عاليا جدا. ابتعد قليلا، أو اخفض مستوى الميكروفون.</translation>
    </message>
    <message>
        <source>Your microphone works. Do you hear yourself?</source>
        <translation>ميكروفونك يعمل. هل تسمع صوتك؟</translation>
    </message>
    <message>
        <source>Say something. If the bar stays still, try another microphone.</source>
        <translation>قل شيئا. إن لم يتحرك الشريط، فجرّب ميكروفونا آخر.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundControls</name>
    <message>
        <source>Microphone</source>
        <translation>الميكروفون</translation>
    </message>
    <message>
        <source>Microphone channel</source>
        <translation>قناة الميكروفون</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>مكبر الصوت</translation>
    </message>
    <message>
        <source>Ring on</source>
        <translation>جهاز الرنين</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>رنين</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>⁦%L1 %⁩</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>كل القنوات</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>القناة %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::StartPage</name>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>لدي دعوة</translation>
    </message>
    <message>
        <source>Test my sound</source>
        <translation>اختبار الصوت</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>استيراد جهات الاتصال</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>مرحبا، %1</translation>
    </message>
    <message>
        <source>To call someone, one of you invites the other. You need to do that only once.</source>
        <translation>للاتصال بشخص، يدعو أحدكما الآخر. يكفي فعل ذلك مرة واحدة.</translation>
    </message>
    <message>
        <source>Choose a contact to call, or add someone new.</source>
        <translation>اختر جهة اتصال لتتصل بها، أو أضف شخصا جديدا.</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>نسخ دعوتي</translation>
    </message>
    <message>
        <source>Invite with spoken words</source>
        <translation>دعوة بكلمات منطوقة</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TalkKeyPortal</name>
    <message>
        <source>Talk, with push to talk</source>
        <translation>التحدث، مع الضغط للتحدث</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Timeline</name>
    <message>
        <source>Delay over time</source>
        <translation>التأخير عبر الزمن</translation>
    </message>
    <message>
        <source>▼ Outlier</source>
        <translation>▼ قيمة شاذة</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>⁦%L1 ms⁩</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TimelineView</name>
    <message>
        <source>None: no stage has taken much longer than usual.</source>
        <translation>لا شيء: لم تستغرق أي مرحلة أطول بكثير من المعتاد.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>القيم الشاذة</translation>
    </message>
    <message>
        <source>Caused by</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>At</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>الاتجاه</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>زيادة التأخير</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Tray</name>
    <message>
        <source>Show Sotto</source>
        <translation>إظهار Sotto</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>رد</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>إنهاء المكالمة</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>عدم الإزعاج</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Sotto: calls cannot ring</source>
        <translation>‏Sotto: لن ترن المكالمات</translation>
    </message>
    <message>
        <source>Sotto: do not disturb</source>
        <translation>‏Sotto: عدم الإزعاج</translation>
    </message>
    <message>
        <source>Sotto: calls will ring</source>
        <translation>‏Sotto: سترن المكالمات</translation>
    </message>
    <message>
        <source>Sotto: in a call, muted</source>
        <translation>‏Sotto: في مكالمة، الصوت مكتوم</translation>
    </message>
    <message>
        <source>Sotto: in a call</source>
        <translation>‏Sotto: في مكالمة</translation>
    </message>
    <message>
        <source>Sotto: incoming call</source>
        <translation>‏Sotto: مكالمة واردة</translation>
    </message>
    <message>
        <source>Sotto: you missed a call</source>
        <translation>‏Sotto: فاتتك مكالمة</translation>
    </message>
    <message>
        <source>Sotto: you have a new message</source>
        <translation>‏Sotto: لديك رسالة جديدة</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TrialView</name>
    <message>
        <source>Make Sotto&apos;s network worse, in each direction, and watch what that does to your call. The other person hears it too. It stops when the call ends.</source>
        <translation>أضعف شبكة Sotto في كل اتجاه، وراقب أثر ذلك في مكالمتك. يسمع الطرف الآخر الأثر أيضا. يتوقف هذا بانتهاء المكالمة.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>التأخير</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>⁦%L1 ms⁩</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>التذبذب</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>الفقد</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>⁦%L1 %⁩</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>حد السرعة</translation>
    </message>
    <message>
        <source>%L1 kbit/s</source>
        <translation>⁦%L1 kbit/s⁩</translation>
    </message>
</context>
<context>
    <name>sotto::ui::UnlockPage</name>
    <message>
        <source>Sotto is locked</source>
        <translation>‏Sotto مقفل</translation>
    </message>
    <message>
        <source>Calls cannot ring until you unlock it.</source>
        <translation>لن ترن المكالمات حتى تفتح القفل.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>عبارة المرور</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>فتح القفل</translation>
    </message>
    <message>
        <source>Nobody can reset a passphrase</source>
        <translation>لا يمكن لأحد إعادة تعيين عبارة المرور</translation>
    </message>
    <message>
        <source>You can start again from a backup or your recovery code. Quit Sotto, give the folder below another name, and start Sotto again. Keep that folder, in case you remember.

%1</source>
        <translation>يمكنك البدء من جديد بنسخة احتياطية أو برمز الاسترداد. اخرج من Sotto، وغيّر اسم المجلد أدناه، ثم شغّل Sotto مجددا. احتفظ بذلك المجلد، فقد تتذكر العبارة.

%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>I have forgotten it</source>
        <translation>نسيتها</translation>
    </message>
</context>
<context>
    <name>sotto::ui::WelcomePage</name>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Welcome to Sotto</source>
        <translation>مرحبا بك في Sotto</translation>
    </message>
    <message>
        <source>Check your sound</source>
        <translation>افحص الصوت</translation>
    </message>
    <message>
        <source>Private calls, straight from your computer to theirs. There is no account to make.</source>
        <translation>مكالمات خاصة، من حاسوبك إلى حاسوب الطرف الآخر مباشرة. لا حاجة إلى إنشاء حساب.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>The people you invite or call will see it.</source>
        <translation>سيراه من تدعوهم أو تتصل بهم.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>I have a backup</source>
        <translation>لدي نسخة احتياطية</translation>
    </message>
    <message>
        <source>I have a recovery code</source>
        <translation>لدي رمز استرداد</translation>
    </message>
    <message>
        <source>You can change all of this later, also during a call.</source>
        <translation>يمكنك تغيير كل هذا لاحقا، حتى أثناء المكالمة.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Type a name; a nickname will do.</source>
        <translation>اكتب اسما؛ يكفي اسم مستعار.</translation>
    </message>
    <message>
        <source>I use Sotto on another computer</source>
        <translation>أستخدم Sotto على حاسوب آخر</translation>
    </message>
</context>
</TS>
