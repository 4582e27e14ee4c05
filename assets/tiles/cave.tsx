<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="544" columns="16">
 <image source="cave.png" width="256" height="544" />
 <tile id="62" probability="0.25" />
 <tile id="63" probability="0.25" />
 <tile id="64" probability="0.25" />
 <tile id="65" probability="0.25" />
 <tile id="98" probability="0.3" />
 <tile id="99" probability="0.3" />
 <tile id="100">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="116" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="117" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="118" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="119" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="120" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="121" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="122" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="144" probability="0.2" />
 <tile id="145" probability="0.2" />
 <tile id="146" probability="0.2" />
 <tile id="160">
  <properties>
   <property name="light" type="color" value="#989090ff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="32" />
   <property name="light_x" type="int" value="4" />
   <property name="light_y" type="int" value="1" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="light" type="color" value="#7050dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="20" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="3" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="light" type="color" value="#c0ffb454" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="22" />
   <property name="light_x" type="int" value="-2" />
   <property name="light_y" type="int" value="4" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="36" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="0" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="88" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="-5" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="light" type="color" value="#989090ff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="88" />
   <property name="light_x" type="int" value="-5" />
   <property name="light_y" type="int" value="-7" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="3" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="-4" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="light" type="color" value="#b8ffa450" />
   <property name="light_flicker" type="float" value="0.8" />
   <property name="light_radius" type="int" value="80" />
   <property name="light_x" type="int" value="-8" />
   <property name="light_y" type="int" value="5" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="4" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="light" type="color" value="#7050dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="64" />
   <property name="light_x" type="int" value="-5" />
   <property name="light_y" type="int" value="0" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="-5" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="3" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="light" type="color" value="#b8ffa450" />
   <property name="light_flicker" type="float" value="0.8" />
   <property name="light_radius" type="int" value="80" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="-1" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="-4" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="3" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="24" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="-4" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="48" />
   <property name="light_x" type="int" value="-8" />
   <property name="light_y" type="int" value="-3" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="36" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="-5" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="light" type="color" value="#989090ff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="48" />
   <property name="light_x" type="int" value="6" />
   <property name="light_y" type="int" value="-4" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="light" type="color" value="#9850dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="36" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="-6" />
  </properties>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="220" />
   <frame tileid="369" duration="220" />
   <frame tileid="370" duration="220" />
   <frame tileid="375" duration="220" />
   <frame tileid="376" duration="220" />
   <frame tileid="377" duration="220" />
   <frame tileid="378" duration="220" />
   <frame tileid="379" duration="220" />
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="220" />
   <frame tileid="381" duration="220" />
   <frame tileid="382" duration="220" />
   <frame tileid="383" duration="220" />
   <frame tileid="384" duration="220" />
   <frame tileid="385" duration="220" />
   <frame tileid="386" duration="220" />
   <frame tileid="387" duration="220" />
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="220" />
   <frame tileid="389" duration="220" />
   <frame tileid="390" duration="220" />
   <frame tileid="391" duration="220" />
   <frame tileid="392" duration="220" />
   <frame tileid="393" duration="220" />
   <frame tileid="394" duration="220" />
   <frame tileid="395" duration="220" />
  </animation>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="220" />
   <frame tileid="397" duration="220" />
   <frame tileid="398" duration="220" />
   <frame tileid="399" duration="220" />
   <frame tileid="400" duration="220" />
   <frame tileid="401" duration="220" />
   <frame tileid="402" duration="220" />
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="220" />
   <frame tileid="404" duration="220" />
   <frame tileid="405" duration="220" />
   <frame tileid="406" duration="220" />
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="220" />
   <frame tileid="408" duration="220" />
   <frame tileid="409" duration="220" />
   <frame tileid="410" duration="220" />
  </animation>
 </tile>
 <tile id="413">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.8829,16.0 14.3644,12.4233 16.0,0.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="414">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="415" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="415" duration="140" />
   <frame tileid="425" duration="140" />
   <frame tileid="426" duration="140" />
   <frame tileid="430" duration="140" />
   <frame tileid="431" duration="140" />
   <frame tileid="441" duration="140" />
   <frame tileid="442" duration="140" />
   <frame tileid="446" duration="140" />
  </animation>
 </tile>
 <tile id="416">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.1171,16.0 1.6356,12.4233 0.0,0.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="419">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,0.0 12.4233,1.6356 16.0,3.1171 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="420">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,3.1171 8.0,6.4308 16.0,12.5694 16.0,0.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="421">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,12.5694 1.9411,14.0589 3.4306,16.0 16.0,16.0 16,0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="422">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,12.5694 14.0589,14.0589 12.5694,16.0 0.0,16.0 0,0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="423">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,3.1171 8.0,6.4308 0.0,12.5694 0.0,0.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="424">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,0.0 3.5767,1.6356 0.0,3.1171 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.4306,16.0 9.5692,8.0 12.8829,0.0 16.0,0.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.5694,16.0 6.4308,8.0 3.1171,0.0 0.0,0.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="437">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.4306,0.0 9.5692,8.0 12.8829,16.0 16.0,16.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="438">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.5694,0.0 6.4308,8.0 3.1171,16.0 0.0,16.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,16.0 12.4233,14.3644 16.0,12.8829 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="444">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,12.8829 8.0,9.5692 16.0,3.4306 16.0,16.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,3.4306 1.9411,1.9411 3.4306,0.0 16.0,0.0 16,16 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="447" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="447" duration="140" />
   <frame tileid="457" duration="140" />
   <frame tileid="458" duration="140" />
   <frame tileid="459" duration="140" />
   <frame tileid="460" duration="140" />
   <frame tileid="461" duration="140" />
   <frame tileid="462" duration="140" />
   <frame tileid="463" duration="140" />
  </animation>
 </tile>
 <tile id="448">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,3.4306 14.0589,1.9411 12.5694,0.0 0.0,0.0 0,16 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,12.8829 8.0,9.5692 0.0,3.4306 0.0,16.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="450">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,16.0 3.5767,14.3644 0.0,12.8829 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="453">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.8829,0.0 14.3644,3.5767 16.0,16.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="454">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.1171,0.0 1.6356,3.5767 0.0,16.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="464" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="464" duration="140" />
   <frame tileid="465" duration="140" />
   <frame tileid="466" duration="140" />
   <frame tileid="467" duration="140" />
   <frame tileid="468" duration="140" />
   <frame tileid="469" duration="140" />
   <frame tileid="470" duration="140" />
   <frame tileid="471" duration="140" />
  </animation>
 </tile>
 <tile id="472" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="472" duration="220" />
   <frame tileid="473" duration="220" />
   <frame tileid="474" duration="220" />
   <frame tileid="475" duration="220" />
  </animation>
 </tile>
 <tile id="476" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="476" duration="220" />
   <frame tileid="477" duration="220" />
   <frame tileid="478" duration="220" />
   <frame tileid="479" duration="220" />
  </animation>
 </tile>
 <tile id="480" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="480" duration="220" />
   <frame tileid="481" duration="220" />
   <frame tileid="482" duration="220" />
   <frame tileid="483" duration="220" />
  </animation>
 </tile>
 <tile id="484" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="485" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="486" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="487" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="488" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="489" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="490" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="491" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="492" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="493" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="494" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="495" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="496" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="497" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="498" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="499" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="500" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="501" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="502" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="503" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="140" />
   <frame tileid="505" duration="140" />
   <frame tileid="506" duration="140" />
   <frame tileid="507" duration="140" />
   <frame tileid="508" duration="140" />
   <frame tileid="509" duration="140" />
   <frame tileid="510" duration="140" />
   <frame tileid="511" duration="140" />
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="140" />
   <frame tileid="513" duration="140" />
   <frame tileid="514" duration="140" />
   <frame tileid="515" duration="140" />
   <frame tileid="516" duration="140" />
   <frame tileid="517" duration="140" />
   <frame tileid="518" duration="140" />
   <frame tileid="519" duration="140" />
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="140" />
   <frame tileid="521" duration="140" />
   <frame tileid="522" duration="140" />
   <frame tileid="523" duration="140" />
   <frame tileid="524" duration="140" />
   <frame tileid="525" duration="140" />
   <frame tileid="526" duration="140" />
   <frame tileid="527" duration="140" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Earth" type="mixed" tile="-1">
   <wangcolor name="Earth" color="#69ad54" tile="-1" probability="1" />
   <wangcolor name="Deep earth" color="#a86246" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="22" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="25" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="28" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="30" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="33" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="34" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="35" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="39" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="46" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="47" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="48" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="49" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="50" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="52" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="53" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="54" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="55" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="56" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="67" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="69" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="70" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="71" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="72" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="73" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="74" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="75" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="76" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="77" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="78" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="79" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="80" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="81" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="82" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="83" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="84" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="85" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="86" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="87" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="88" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="89" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="90" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="91" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="92" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="93" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="94" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="95" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="96" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="97" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="98" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="99" wangid="2,2,2,2,2,2,2,2" />
  </wangset>
  <wangset name="Back wall" type="edge" tile="-1">
   <wangcolor name="Back wall" color="#ad7ce8" tile="-1" probability="1" />
   <wangtile tileid="124" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="125" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="126" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="127" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="128" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="129" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="130" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="131" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="132" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="134" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="136" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="137" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="138" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="139" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="140" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="141" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="142" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="143" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="144" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="145" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="146" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
