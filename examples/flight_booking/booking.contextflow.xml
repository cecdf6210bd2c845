<?xml version="1.0" encoding="UTF-8"?>
<xml>
  // Ask for whichever of the two cities and the date is missing.
  <entry>
    <trans>
      <condition><type>NOT_CONTAIN_PROP_KEY</type><args>departure_city arrival_city</args></condition>
      <intent>book</intent><state>no_cities</state>
    </trans>
    <trans>
      <condition><type>NOT_CONTAIN_PROP_KEY</type><args>departure_city</args></condition>
      <intent>book</intent><state>no_departure</state>
    </trans>
    <trans>
      <condition><type>NOT_CONTAIN_PROP_KEY</type><args>arrival_city</args></condition>
      <intent>book</intent><state>no_arrival</state>
    </trans>
    <trans>
      <condition><type>NOT_CONTAIN_PROP_KEY</type><args>date</args></condition>
      <intent>book</intent><state>no_date</state>
    </trans>
    <trans><intent>book</intent><state>search</state></trans>
  </entry>

  <state>
    <name>no_cities</name>
    <args>date seat_class</args>
    <action><type>ANSWER</type></action>
    <stimulate>From where to where?</stimulate>
    <trans>
      <condition><type>NOT_CONTAIN_PROP_KEY</type><args>date</args></condition>
      <intent>give_cities</intent><state>no_date</state>
    </trans>
    <trans><intent>give_cities</intent><state>search</state></trans>
  </state>

  <state>
    <name>no_departure</name>
    <args>arrival_city date seat_class</args>
    <action><type>ANSWER</type></action>
    <stimulate>Which city do you leave from?</stimulate>
    <trans>
      <condition><type>NOT_CONTAIN_PROP_KEY</type><args>date</args></condition>
      <intent>give_departure</intent><state>no_date</state>
    </trans>
    <trans><intent>give_departure</intent><state>search</state></trans>
  </state>

  <state>
    <name>no_arrival</name>
    <args>departure_city date seat_class</args>
    <action><type>ANSWER</type></action>
    <stimulate>Where to?</stimulate>
    <trans>
      <condition><type>NOT_CONTAIN_PROP_KEY</type><args>date</args></condition>
      <intent>give_arrival</intent><state>no_date</state>
    </trans>
    <trans><intent>give_arrival</intent><state>search</state></trans>
  </state>

  <state>
    <name>no_date</name>
    <args>departure_city arrival_city seat_class</args>
    <action><type>ANSWER</type></action>
    <stimulate>On which day?</stimulate>
    <trans><intent>give_date</intent><state>search</state></trans>
  </state>

  // Entering it again with one key changed narrows or widens the search.
  <state>
    <name>search</name>
    <action>
      <type>CALL</type>
      <tool>search</tool>
      <args>departure_city arrival_city date seat_class max_price</args>
      <on_error>I cannot read the timetable just now.</on_error>
    </action>
    <stimulate>
      From {{ departure_city }} to {{ arrival_city }} {{ date | day(now) }}
      {{ 'in ' ~ seat_class if seat_class in ['economy', 'business'] }}
      {{ 'for at most ' ~ max_price ~ ' dollars' if max_price }}
      I found {{ result.fares | length or 'nothing' }}.
      {{ 'Which one would you like?' if result.fares else 'Try another day, class or price.' }}
    </stimulate>
    <cards layout="horizontal">{{ result.cards }}</cards>
    <quick_reply>Economy</quick_reply>
    <quick_reply>Business</quick_reply>
    <quick_reply>Under 200 dollars</quick_reply>
    <quick_reply postback="any class at any price">Show all</quick_reply>
    <trans><intent>narrow</intent><state>search</state></trans>
    <trans><intent>give_date</intent><state>search</state></trans>
    <trans><intent>give_cities</intent><state>search</state></trans>
    <trans><intent>choose</intent><state>offer</state></trans>
  </state>

  // The chosen fare's class is a key of its own, so that declining returns to the search as it was.
  <state>
    <name>offer</name>
    <action>
      <type>CALL</type>
      <tool>quote</tool>
      <args>flight fare_class departure_city arrival_city date seat_class max_price</args>
      <on_error>{{ error }}</on_error>
    </action>
    <stimulate>
      Flight {{ result.number }} {{ result.date | day(now) }} at {{ result.time | time }}
      in {{ result.seat_class }} costs {{ result.price }} dollars. Shall I book it?
    </stimulate>
    <quick_reply>Book it</quick_reply>
    <quick_reply>No thanks</quick_reply>
    <trans><intent>agree</intent><state>ticketing</state></trans>
    <trans><intent>disagree</intent><state>search</state></trans>
    <trans><intent>choose</intent><state>offer</state></trans>
    <trans><intent>narrow</intent><state>search</state></trans>
    <trans><intent>give_date</intent><state>search</state></trans>
  </state>

  // The last call's result, the fare that was quoted, is what gets booked.
  <state>
    <name>ticketing</name>
    <action>
      <type>CALL</type>
      <tool>issue_ticket</tool>
      <args>result</args>
      <on_error>{{ error }}</on_error>
    </action>
    <stimulate>Flight {{ result.number }} is booked. Your code is {{ result.code | list | join(' ') }}.</stimulate>
  </state>
</xml>
