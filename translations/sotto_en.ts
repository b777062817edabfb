<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message numerus="yes">
        <source>%1 and %Ln other(s)</source>
        <translation>
            <numerusform>%1 and %Ln other</numerusform>
            <numerusform>%1 and %Ln others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReachCards</name>
    <message numerus="yes">
        <source>Passing on %Ln connection(s) for contacts</source>
        <translation>
            <numerusform>Passing on %Ln connection for contacts</numerusform>
            <numerusform>Passing on %Ln connections for contacts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportFacts</name>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>%Ln channel</numerusform>
            <numerusform>%Ln channels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::PeopleModel</name>
    <message numerus="yes">
        <source>%Ln new message(s)</source>
        <translation>
            <numerusform>%Ln new message</numerusform>
            <numerusform>%Ln new messages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::PhonebookModel</name>
    <message numerus="yes">
        <source>%Ln contact(s) added.</source>
        <translation>
            <numerusform>%Ln contact added.</numerusform>
            <numerusform>%Ln contacts added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) exported.</source>
        <translation>
            <numerusform>%Ln contact exported.</numerusform>
            <numerusform>%Ln contacts exported.</numerusform>
        </translation>
    </message>
</context>
</TS>
