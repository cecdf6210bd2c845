<?xml version="1.0" encoding="UTF-8"?>
<xml>
  // One dialogue as a ContextFlow. drink_chart and drink_stages hold the same one.
  <entry>
    <trans><intent>order</intent><state>choosing</state></trans>
  </entry>
  <state>
    <name>choosing</name>
    <stimulate>Tea or coffee?</stimulate>
    <trans><intent>choose</intent><state>milk</state></trans>
  </state>
  <state>
    <name>milk</name>
    <action><type>ANSWER</type><args>drink</args></action>
    <stimulate>Milk in your {{ drink }}?</stimulate>
    <trans><intent>agree</intent><state>white</state></trans>
    <trans><intent>refuse</intent><state>black</state></trans>
    <trans><intent>change</intent><state>choosing</state></trans>
  </state>
  <state>
    <name>white</name>
    <stimulate>One {{ drink }} with milk.</stimulate>
  </state>
  <state>
    <name>black</name>
    <stimulate>One black {{ drink }}.</stimulate>
  </state>
</xml>
